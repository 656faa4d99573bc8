/** German, machine-written. */
import type * as en from './en.js';

export const languageName = 'Deutsch';

export const shared: typeof en.shared = {
  start: 'Spielen',
  playAgain: 'Noch einmal',
  score: 'Punkte',
  newBest: 'Dein neuer Rekord!',
  getReady: 'Achtung!',
  pause: 'Pause',
  paused: 'Pausiert',
  resume: 'Weiter',
  restart: 'Neu starten',
  gameOver: 'Spiel vorbei',
  timeUp: 'Zeit ist um!',
  won: 'Gewonnen!',
  best: 'Rekord',
  time: 'Zeit',
  prizes: 'Zu gewinnen',
  prizeWon: 'Gewonnen',
  prizeOne: 'Goldpreis',
  prizeTwo: 'Silberpreis',
  prizeThree: 'Bronzepreis',
  mute: 'Ton aus',
  fullscreen: 'Vollbild',
  replay: 'Wiederholung',
  moveUp: 'Hoch',
  moveDown: 'Runter',
  moveLeft: 'Links',
  moveRight: 'Rechts',
  praiseOne: 'Gut!',
  praiseTwo: 'Super!',
  praiseThree: 'Fantastisch!',
  goal: 'Ziel {n}',
  challenge: 'Schlag {n}',
  goalReached: 'Ziel erreicht!',
  goalMissed: 'Noch {n}',
  savePicture: 'Bild speichern',
};

export const campaign: typeof en.campaign = {
  start: 'Spielen',
  playAgain: 'Noch einmal',
  score: 'Punkte',
  newBest: 'Dein neuer Rekord!',
  retry: 'Erneut versuchen',
  copied: 'Kopiert!',
  beforeGame: 'Ein Schritt bis zum Spiel',
  beforeReward: 'Gewonnen! Hol dir deinen Preis',
  whileStocksLast: 'Gewonnen! Einlösen, solange der Vorrat reicht',
  afterGame: 'Danke fürs Spielen!',
  yourRewards: 'Deine Gewinne',
  skip: 'Überspringen',
  sending: 'Wird gesendet…',
  stillSending: 'Wird noch gesendet. Lass diese Seite offen.',
  leadFailed: 'Nicht gesendet. Bitte versuch es erneut.',
  share: 'Teilen',
  shareMessage: 'Ich habe {score} Punkte. Schaffst du mehr?',
  notOpen: 'Dieses Spiel hat noch nicht begonnen.',
  closed: 'Dieses Spiel ist beendet.',
  practice: 'Übungsrunde: ohne Preise und Rangliste',
  unsent: 'Dein Ergebnis ist gespeichert und wird erneut gesendet.',
  unsaved: 'Noch nicht gesendet. Lass diese Seite offen.',
  refused: 'Diese Runde konnte nicht gewertet werden.',
  rewardsGone: 'Leider vergriffen:',
  prizeGone: 'Ein Preis ist leider vergriffen.',
};

export const reward: typeof en.reward = {
  copied: 'Kopiert!',
  copy: 'Kopieren',
  redeem: 'Jetzt einlösen',
  keepCode: 'Bewahre den Code auf.',
  waiting: 'Dein Code ist unterwegs…',
  soldOut: 'Leider schon vergriffen.',
  alreadyClaimed: 'Diesen Preis hast du schon erhalten. Code verloren? Frag den Veranstalter.',
};

export const leaderboard: typeof en.leaderboard = {
  score: 'Punkte',
  retry: 'Erneut versuchen',
  day: 'Die Besten heute',
  week: 'Die Besten der Woche',
  all: 'Die Besten aller Zeiten',
  rank: 'Platz',
  player: 'Spieler',
  you: 'Du',
  nickname: 'Dein Spitzname',
  save: 'Speichern',
  nicknameRefused: 'Nicht erlaubt. Bitte wähle einen anderen Namen.',
  nicknameEmail: 'Keine E-Mail-Adresse. Bitte wähle einen anderen Namen.',
  nicknameUnsent: 'Nicht gesendet. Bitte versuch es erneut.',
  nicknameNeedsRun: 'Diese Runde konnte nicht gewertet werden. Spiel noch einmal.',
  loading: 'Wird geladen…',
  empty: 'Noch keine Punkte. Mach den Anfang!',
  noScores: 'Keine Punkte.',
  error: 'Die Rangliste ist nicht erreichbar.',
};

export const snakeGame: typeof en.snakeGame = {
  title: 'Snake',
  howTo: 'Wische zum Lenken. Friss und wachse!',
  keys: 'Lenke mit den Pfeiltasten oder WASD.',
  faster: 'Schneller!',
  slower: 'Langsamer!',
  shield: 'Schild!',
};

export const candyBlast: typeof en.candyBlast = {
  title: 'Candy Blast',
  howTo: 'Verbinde gleiche Bonbons!',
  keys: 'Pfeile: bewegen. Leertaste: verbinden. Enter: sprengen.',
  danger: 'Zu voll!',
  fever: 'Fieber',
};

export const candyPop: typeof en.candyPop = {
  title: 'Candy Pop',
  howTo: 'Tippe auf Gruppen gleicher Bonbons!',
  keys: 'Pfeile: bewegen. Leertaste oder Enter: platzen lassen.',
  hurry: 'Schnell!',
  shuffled: 'Neu gemischt!',
  secondsLost: '−{n} s',
  bronze: 'Bronze',
  silver: 'Silber',
  gold: 'Gold',
};

export const fallingCandy: typeof en.fallingCandy = {
  title: 'Falling Candy',
  howTo: 'Wischen, zum Drehen tippen. Reihe gleiche Bonbons auf!',
  keys: 'Pfeile: bewegen. Hoch: drehen. Leertaste: fallen lassen.',
  level: 'Level',
  combo: 'Kombo',
  allClear: 'Alles leer!',
  rotate: 'Drehen',
  softDrop: 'Runter',
};

export const foodCatch: typeof en.foodCatch = {
  title: 'Food Catch',
  howTo: 'Halte links oder rechts. Fang das Essen, meide den Müll!',
  keys: 'Halte Links oder Rechts, A oder D.',
  lives: 'Leben',
  coins: 'Münzen',
  level: 'Level',
  faster: 'Schneller!',
  shield: 'Schild!',
  magnet: 'Magnet!',
  shower: 'Futterregen!',
  howToDrag: 'Ziehe nach links oder rechts. Fang das Essen, meide den Müll!',
};
