/** The PHP and JavaScript of the WordPress plugin. Of her own text, they hold only the name in the header. */

/** Stands for the plugin's address in game.html. Her text cannot spell it, since its `<` is escaped. */
export const PLUGIN_URL = '<plugin-url>';

export interface Plugin {
  slug: string;
  name: string;
  /** Changes with any file, so that no browser keeps an old one. */
  checksum: string;
  /** The paths of the scripts to load. */
  scripts: string[];
  /** The CSS that holds the game's place until it arrives. */
  placeStyle: string;
  isPopup: boolean;
}

/** WordPress shows a header as HTML. Character references also keep it from ending the comment. */
const escapeHeader = (text: string): string =>
  text.replace(/[^\p{L}\p{M}\p{N} ]/gu, (character) => `&#${character.codePointAt(0)};`);

export const pluginPhp = ({ slug, name, checksum, scripts, placeStyle }: Plugin): string => `<?php
/**
 * Plugin Name: ${escapeHeader(name)}
 * Description: A game for your posts and pages. Add its block, or write [${slug}].
 * Version: 1.0.0
 * Author: Arcade Elements
 * License: MIT
 * Requires at least: 6.1
 * Requires PHP: 7.4
 * Update URI: false
 */

defined( 'ABSPATH' ) || exit;

// Nothing here has a global name, so any number of these plugins can be active.
add_action( 'init', static function () {
	$slug    = '${slug}';
	$version = '${checksum}';
	$url     = plugin_dir_url( __FILE__ );

	// The game goes in the footer, and place.js moves it. In the content, wpautop, wptexturize,
	// smilies and shortcodes would rewrite its texts, and feeds and excerpts would show them.
	$print_game = static function () use ( $slug, $url ) {
		$markup = str_replace( '${PLUGIN_URL}', esc_url( $url ), file_get_contents( __DIR__ . '/game.html' ) );
		echo '<template id="' . $slug . '-template">' . $markup . '</template>';
	};

	$render = static function () use ( $slug, $version, $url, $print_game ) {
		wp_enqueue_style( $slug, $url . 'game.css', array(), $version );
		wp_enqueue_script( $slug, $url . 'place.js', array(), $version, true );
		foreach ( array( ${scripts.map((path) => `'${path}'`).join(', ')} ) as $path ) {
			// These plugins share the handle, so a page with two of them fetches a script once.
			wp_enqueue_script( 'arcade-elements-' . basename( $path, '.js' ), $url . $path, array(), $version, true );
		}
		// WordPress prints the footer's scripts at 20.
		add_action( 'wp_footer', $print_game, 19 );
		return '<div class="' . $slug . '" style="' . esc_attr( '${placeStyle}' ) . '"></div>';
	};

	wp_register_script( $slug . '-editor', $url . 'editor.js', array( 'wp-blocks', 'wp-block-editor', 'wp-element' ), $version, true );
	register_block_type( __DIR__, array( 'render_callback' => $render ) );
	add_shortcode( $slug, $render );
} );
`;

export const placeScript = ({
  slug,
  isPopup,
}: Plugin): string => `// Puts the game where its block or shortcode stands.
for (const place of document.querySelectorAll('div.${slug}')) {
  place.replaceChildren(document.importNode(document.getElementById('${slug}-template').content, true));
${isPopup ? '  // One pop-up is enough for a page.\n  break;\n' : ''}}
`;

export const editorScript = ({
  slug,
  isPopup,
}: Plugin): string => `// The block in the editor. Its title comes from block.json.
(() => {
  const { createElement } = wp.element;
  const script = new URL(document.currentScript.src);
  const preview = new URL('preview.html' + script.search, script).href;

  wp.blocks.registerBlockType('arcade-elements/${slug}', {
    edit: ({ name }) =>
      createElement(
        'div',
        wp.blockEditor.useBlockProps(),
        createElement('iframe', {
          src: preview,
          title: wp.blocks.getBlockType(name).title,
          tabIndex: -1,
          // A click must select the block, and not start the game.
          style: { display: 'block', width: '100%', height: 480, border: 0, pointerEvents: 'none' },
        }),
        createElement(
          'p',
          { style: { margin: '8px 0 0', font: '13px system-ui, sans-serif', textAlign: 'center' } },
          '${isPopup ? 'This game opens in a pop-up, and takes no room here.' : 'Preview the page to play.'}',
        ),
      ),
    save: () => null,
  });
})();
`;
