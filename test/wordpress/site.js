/** A throwaway WordPress from Debian's packages, with its own PHP and MariaDB, on the loopback address. */
import { execFile, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { freePort } from '../../scripts/postgres.js';

const WORDPRESS = '/usr/share/wordpress';
const MARIADB = '/usr/sbin/mariadbd';

const run = promisify(execFile);

/** Resolves once the program has printed `ready`. */
function waitForLine(child, ready) {
  let output = '';
  return new Promise((resolve, reject) => {
    child.stderr.on('data', (text) => ready.test((output += text)) && resolve());
    child.on('error', reject).on('exit', () => reject(new Error(`${child.spawnfile} ended.\n${output}`)));
  });
}

const configOf = (origin, socket, log) => `<?php
define( 'DB_NAME', 'wordpress' );
define( 'DB_USER', 'root' );
define( 'DB_PASSWORD', '' );
define( 'DB_HOST', 'localhost:${socket}' );
define( 'DB_CHARSET', 'utf8mb4' );
define( 'WP_HOME', '${origin}' );
define( 'WP_SITEURL', '${origin}' );
define( 'WP_DEBUG', true );
define( 'WP_DEBUG_DISPLAY', false );
define( 'WP_DEBUG_LOG', '${log}' );
define( 'WP_HTTP_BLOCK_EXTERNAL', true );
define( 'DISABLE_WP_CRON', true );
define( 'FS_METHOD', 'direct' );
$table_prefix = 'wp_';
require_once ABSPATH . 'wp-settings.php';
`;

/** No request or mail leaves WordPress, and its pages name no other host's pictures. */
const STAY_OFFLINE = `<?php
add_filter( 'pre_http_request', fn () => new WP_Error( 'offline', 'This site makes no requests.' ) );
add_filter( 'pre_wp_mail', '__return_false' );
add_filter( 'pre_option_show_avatars', '__return_zero' );
add_filter( 'wp_resource_hints', '__return_empty_array' );
remove_action( 'wp_head', 'print_emoji_detection_script', 7 );
add_action( 'admin_init', fn () => remove_action( 'admin_print_scripts', 'print_emoji_detection_script' ) );
`;

/** It has the users `admin` and `author`, with one `password`. Call `stop()` at the end. */
export async function startWordPress() {
  if (![WORDPRESS, MARIADB].every(existsSync))
    throw new Error('WordPress is not installed. On Debian, run: scripts/install-debian.sh wordpress');
  const folder = mkdtempSync(join(tmpdir(), 'arcade-wordpress-'));
  const [root, data, socket, log] = ['site', 'data', 'socket', 'log'].map((name) => join(folder, name));
  const address = `127.0.0.1:${await freePort()}`;
  const origin = `http://${address}`;
  const password = randomBytes(12).toString('hex');
  const servers = [];

  function start(program, args, ready) {
    servers.push(spawn(program, args, { stdio: ['ignore', 'ignore', 'pipe'] }));
    return waitForLine(servers.at(-1), ready);
  }

  function remove() {
    for (const server of servers) server.kill('SIGKILL');
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }

  async function startDatabase() {
    mkdirSync(data);
    // With no grant tables it needs no set-up. Its one socket is in a folder that only this user can open.
    const options = ['--skip-networking', '--skip-grant-tables', '--innodb-log-file-size=8M'];
    const places = [`--datadir=${data}`, `--socket=${socket}`, `--user=${userInfo().username}`];
    await start(MARIADB, ['--no-defaults', ...places, ...options], /ready for connections/);
    await run('php', [
      '-r',
      `(new mysqli('localhost', 'root', '', '', 0, '${socket}'))->query('CREATE DATABASE wordpress');`,
    ]);
  }

  async function copyWordPress() {
    await run('cp', ['--recursive', '--dereference', WORDPRESS, root]);
    writeFileSync(join(root, 'wp-config.php'), configOf(origin, socket, log));
    writeFileSync(log, '');
    writeFileSync(join(root, 'favicon.ico'), '');
    mkdirSync(join(root, 'wp-content/mu-plugins'));
    writeFileSync(join(root, 'wp-content/mu-plugins/offline.php'), STAY_OFFLINE);
  }

  /** Runs PHP inside WordPress, and returns what it prints. */
  async function php(code, before = '') {
    const script = `$_SERVER['HTTP_HOST'] = '${address}'; ${before} require '${root}/wp-load.php'; ${code}`;
    return (await run('php', ['-r', script])).stdout;
  }

  process.on('exit', remove);
  await Promise.all([startDatabase(), copyWordPress()]);
  await php(
    `require ABSPATH . 'wp-admin/includes/upgrade.php';
    wp_install( 'Shop', 'admin', 'admin@brand.example', false, '', '${password}' );
    wp_insert_user( array( 'user_login' => 'author', 'user_pass' => '${password}', 'role' => 'author' ) );`,
    "define( 'WP_INSTALLING', true );",
  );
  await start('php', ['-d', 'opcache.revalidate_freq=0', '-S', address, '-t', root], /started/);

  async function stop() {
    const running = servers.filter(({ exitCode }) => exitCode === null);
    await Promise.all(running.map((server) => server.kill('SIGKILL') && once(server, 'exit')));
    remove();
  }

  return { origin, folder, password, log, php, stop };
}
