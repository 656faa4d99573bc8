/** French, machine-written. */
import type * as en from './en.js';

export const languageName = 'Français';

export const shared: typeof en.shared = {
  start: 'Jouer',
  playAgain: 'Rejouer',
  score: 'Score',
  newBest: 'Votre nouveau record !',
  getReady: 'Attention !',
  pause: 'Pause',
  paused: 'En pause',
  resume: 'Reprendre',
  restart: 'Recommencer',
  gameOver: 'Partie terminée',
  timeUp: 'Temps écoulé !',
  won: 'Gagné !',
  best: 'Record',
  time: 'Temps',
  prizes: 'À gagner',
  prizeWon: 'Vous avez gagné',
  prizeOne: 'Cadeau or',
  prizeTwo: 'Cadeau argent',
  prizeThree: 'Cadeau bronze',
  mute: 'Couper le son',
  fullscreen: 'Plein écran',
  replay: 'Rediffusion',
  moveUp: 'Haut',
  moveDown: 'Bas',
  moveLeft: 'Gauche',
  moveRight: 'Droite',
  praiseOne: 'Bien !',
  praiseTwo: 'Super !',
  praiseThree: 'Fantastique !',
  goal: 'Objectif {n}',
  challenge: 'Battez {n}',
  goalReached: 'Objectif atteint !',
  goalMissed: 'Encore {n}',
  savePicture: 'Garder l’image',
};

export const campaign: typeof en.campaign = {
  start: 'Jouer',
  playAgain: 'Rejouer',
  score: 'Score',
  newBest: 'Votre nouveau record !',
  retry: 'Réessayer',
  copied: 'Copié !',
  beforeGame: 'Une étape avant de jouer',
  beforeReward: 'Gagné ! Réclamez votre cadeau',
  whileStocksLast: 'Gagné ! À réclamer dans la limite des stocks',
  afterGame: 'Merci d’avoir joué !',
  yourRewards: 'Vos cadeaux',
  skip: 'Passer',
  sending: 'Envoi…',
  stillSending: 'Envoi en cours. Gardez cette page ouverte.',
  leadFailed: 'L’envoi a échoué. Réessayez.',
  share: 'Partager',
  shareMessage: 'J’ai fait {score} points. Qui dit mieux ?',
  notOpen: 'Ce jeu n’a pas encore commencé.',
  closed: 'Ce jeu est terminé.',
  practice: 'Entraînement : ni cadeau ni classement',
  unsent: 'Votre résultat est conservé et sera renvoyé.',
  unsaved: 'Pas encore envoyé. Gardez cette page ouverte.',
  refused: 'Cette partie n’a pas pu être comptée.',
  rewardsGone: 'Désolé, épuisé :',
  prizeGone: 'Désolé, un cadeau est épuisé.',
};

export const reward: typeof en.reward = {
  copied: 'Copié !',
  copy: 'Copier',
  redeem: 'En profiter',
  keepCode: 'Gardez ce code.',
  waiting: 'Votre code arrive…',
  soldOut: 'Désolé, il n’y en a plus.',
  alreadyClaimed: 'Vous avez déjà reçu ce cadeau. Code perdu ? Contactez l’organisateur.',
};

export const leaderboard: typeof en.leaderboard = {
  score: 'Score',
  retry: 'Réessayer',
  day: 'Meilleurs du jour',
  week: 'Meilleurs de la semaine',
  all: 'Meilleurs scores',
  rank: 'Rang',
  player: 'Joueur',
  you: 'Vous',
  nickname: 'Votre pseudo',
  save: 'Valider',
  nicknameRefused: 'Non autorisé. Choisissez un autre pseudo.',
  nicknameEmail: 'Pas d’e-mail. Choisissez un autre pseudo.',
  nicknameUnsent: 'L’envoi a échoué. Réessayez.',
  nicknameNeedsRun: 'Cette partie n’a pas pu être comptée. Rejouez.',
  loading: 'Chargement…',
  empty: 'Aucun score. À vous de jouer !',
  noScores: 'Aucun score.',
  error: 'Le classement est inaccessible.',
};

export const snakeGame: typeof en.snakeGame = {
  title: 'Serpent',
  howTo: 'Glissez pour tourner. Mangez pour grandir !',
  keys: 'Tournez avec les flèches du clavier.',
  faster: 'Plus vite !',
  slower: 'Moins vite !',
  shield: 'Bouclier !',
};

export const candyBlast: typeof en.candyBlast = {
  title: 'Candy Blast',
  howTo: 'Reliez les bonbons identiques !',
  keys: 'Flèches : bouger. Espace : relier. Entrée : éclater.',
  danger: 'Trop plein !',
  fever: 'Frénésie',
};

export const candyPop: typeof en.candyPop = {
  title: 'Candy Pop',
  howTo: 'Touchez les groupes de bonbons identiques !',
  keys: 'Flèches : bouger. Espace ou Entrée : éclater.',
  hurry: 'Vite !',
  shuffled: 'On mélange !',
  secondsLost: '−{n} s',
  bronze: 'Bronze',
  silver: 'Argent',
  gold: 'Or',
};

export const fallingCandy: typeof en.fallingCandy = {
  title: 'Falling Candy',
  howTo: 'Glissez, touchez pour tourner. Alignez les mêmes bonbons !',
  keys: 'Flèches : bouger. Haut : tourner. Espace : lâcher.',
  level: 'Niveau',
  combo: 'Combo',
  allClear: 'Tout est vide !',
  rotate: 'Tourner',
  softDrop: 'Bas',
};

export const foodCatch: typeof en.foodCatch = {
  title: 'Food Catch',
  howTo: 'Appuyez à gauche ou à droite. Attrapez tout, sauf les déchets !',
  keys: 'Maintenez la flèche gauche ou droite.',
  lives: 'Vies',
  coins: 'Pièces',
  level: 'Niveau',
  faster: 'Plus vite !',
  shield: 'Bouclier !',
  magnet: 'Aimant !',
  shower: 'Pluie de délices !',
  howToDrag: 'Glissez à gauche ou à droite. Attrapez tout, sauf les déchets !',
};
