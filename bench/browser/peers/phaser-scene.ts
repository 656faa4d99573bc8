import Phaser from 'phaser';
import { announceReady, HEIGHT, paintBall, poseOf, SPRITES, WIDTH } from './scene.js';

export function startPhaser(renderer: 'WEBGL' | 'CANVAS', { isStill = false } = {}): void {
  let balls: object[] = [];
  const create = (): void => {
    game.textures.addCanvas('ball', paintBall());
    balls = SPRITES.map(() => game.scene.getAt(0)!.add.image(0, 0, 'ball'));
    game.events.once('postrender', announceReady);
    if (isStill) game.events.once('postrender', () => game.loop.stop());
  };
  const update = (ms: number): void => balls.forEach((ball, index) => Object.assign(ball, poseOf(index, ms)));
  const game = new Phaser.Game({
    type: Phaser[renderer],
    parent: 'game',
    width: WIDTH,
    height: HEIGHT,
    scene: { create, update },
  });
}
