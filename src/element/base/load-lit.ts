/**
 * Some servers, such as Cloudflare Workers, take Lit's browser build, which throws where there is no DOM.
 * Stand-ins exist only while Lit loads, so that no other code takes the server for a browser.
 * Import this before anything that imports Lit.
 */
import { removeStandIns } from './lit-stand-ins.js';
import 'lit';

removeStandIns();
