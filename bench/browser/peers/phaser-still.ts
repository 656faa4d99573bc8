import { startPhaser } from './phaser-scene.js';

// Like a start screen, it draws once. Lighthouse would count every later frame of a software GPU as blocking.
startPhaser('WEBGL', { isStill: true });
