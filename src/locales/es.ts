/** Spanish, machine-written. */
import type * as en from './en.js';

export const languageName = 'Español';

export const shared: typeof en.shared = {
  start: 'Jugar',
  playAgain: 'Jugar otra vez',
  score: 'Puntos',
  newBest: '¡Tu nuevo récord!',
  getReady: '¡Prepárate!',
  pause: 'Pausa',
  paused: 'En pausa',
  resume: 'Continuar',
  restart: 'Reiniciar',
  gameOver: 'Fin del juego',
  timeUp: '¡Tiempo!',
  won: '¡Has ganado!',
  best: 'Récord',
  time: 'Tiempo',
  prizes: 'En juego',
  prizeWon: 'Has ganado',
  prizeOne: 'Premio de oro',
  prizeTwo: 'Premio de plata',
  prizeThree: 'Premio de bronce',
  mute: 'Silenciar',
  fullscreen: 'Pantalla completa',
  replay: 'Repetición',
  moveUp: 'Arriba',
  moveDown: 'Abajo',
  moveLeft: 'Izquierda',
  moveRight: 'Derecha',
  praiseOne: '¡Bien!',
  praiseTwo: '¡Genial!',
  praiseThree: '¡Fantástico!',
  goal: 'Meta {n}',
  challenge: 'Supera {n}',
  goalReached: '¡Meta lograda!',
  goalMissed: 'Falta: {n}',
  savePicture: 'Guardar imagen',
};

export const campaign: typeof en.campaign = {
  start: 'Jugar',
  playAgain: 'Jugar otra vez',
  score: 'Puntos',
  newBest: '¡Tu nuevo récord!',
  retry: 'Reintentar',
  copied: '¡Copiado!',
  beforeGame: 'Un paso antes de jugar',
  beforeReward: '¡Has ganado! Reclama tu premio',
  whileStocksLast: '¡Has ganado! Reclámalo hasta agotar existencias',
  afterGame: '¡Gracias por jugar!',
  yourRewards: 'Tus premios',
  skip: 'Omitir',
  sending: 'Enviando…',
  stillSending: 'Aún se está enviando. No cierres esta página.',
  leadFailed: 'No se pudo enviar. Inténtalo de nuevo.',
  share: 'Compartir',
  shareMessage: 'He hecho {score} puntos. ¿Me superas?',
  notOpen: 'Este juego aún no ha empezado.',
  closed: 'Este juego ha terminado.',
  practice: 'Práctica: sin premios ni clasificación',
  unsent: 'Tu resultado está guardado y se enviará de nuevo.',
  unsaved: 'Aún no se ha enviado. No cierres esta página.',
  refused: 'Esta partida no se ha podido contar.',
  rewardsGone: 'Lo sentimos, agotado:',
  prizeGone: 'Lo sentimos, un premio se ha agotado.',
};

export const reward: typeof en.reward = {
  copied: '¡Copiado!',
  copy: 'Copiar',
  redeem: 'Úsalo ahora',
  keepCode: 'Guarda este código.',
  waiting: 'Tu código está en camino…',
  soldOut: 'Lo sentimos, se han agotado.',
  alreadyClaimed: 'Ya has reclamado este premio. ¿Sin el código? Pídelo al organizador.',
};

export const leaderboard: typeof en.leaderboard = {
  score: 'Puntos',
  retry: 'Reintentar',
  day: 'Mejores de hoy',
  week: 'Mejores de la semana',
  all: 'Mejores de siempre',
  rank: 'Puesto',
  player: 'Jugador',
  you: 'Tú',
  nickname: 'Tu apodo',
  save: 'Guardar',
  nicknameRefused: 'No está permitido. Elige otro apodo.',
  nicknameEmail: 'No uses un email. Elige otro apodo.',
  nicknameUnsent: 'No se pudo enviar. Inténtalo de nuevo.',
  nicknameNeedsRun: 'Esta partida no se ha podido contar. Juega otra vez.',
  loading: 'Cargando…',
  empty: 'Aún no hay puntuaciones. ¡Estrénala!',
  noScores: 'No hay puntuaciones.',
  error: 'No se puede acceder a la clasificación.',
};

export const snakeGame: typeof en.snakeGame = {
  title: 'Serpiente',
  howTo: 'Desliza para girar. ¡Come para crecer!',
  keys: 'Gira con las flechas o WASD.',
  faster: '¡Más rápido!',
  slower: '¡Más lento!',
  shield: '¡Escudo!',
};

export const candyBlast: typeof en.candyBlast = {
  title: 'Candy Blast',
  howTo: '¡Arrastra para unir gominolas iguales!',
  keys: 'Flechas: mover. Espacio: unir. Intro: explotar.',
  danger: '¡Muy lleno!',
  fever: 'Frenesí',
};

export const candyPop: typeof en.candyPop = {
  title: 'Candy Pop',
  howTo: '¡Toca grupos de dulces iguales!',
  keys: 'Flechas: mover. Espacio o Intro: explotar.',
  hurry: '¡Rápido!',
  shuffled: '¡A mezclar!',
  secondsLost: '−{n} s',
  bronze: 'Bronce',
  silver: 'Plata',
  gold: 'Oro',
};

export const fallingCandy: typeof en.fallingCandy = {
  title: 'Falling Candy',
  howTo: 'Desliza y toca para girar. ¡Alinea caramelos iguales!',
  keys: 'Flechas: mover. Arriba: girar. Espacio: soltar.',
  level: 'Nivel',
  combo: 'Combo',
  allClear: '¡Todo limpio!',
  rotate: 'Girar',
  softDrop: 'Abajo',
};

export const foodCatch: typeof en.foodCatch = {
  title: 'Food Catch',
  howTo: 'Mantén pulsado un lado. ¡Atrapa la comida y evita la basura!',
  keys: 'Mantén Izquierda o Derecha, o A o D.',
  lives: 'Vidas',
  coins: 'Monedas',
  level: 'Nivel',
  faster: '¡Más rápido!',
  shield: '¡Escudo!',
  magnet: '¡Imán!',
  shower: '¡Lluvia de comida!',
  howToDrag: 'Arrastra a los lados. ¡Atrapa la comida y evita la basura!',
};
