/** Portuguese, machine-written. */
import type * as en from './en.js';

export const languageName = 'Português';

export const shared: typeof en.shared = {
  start: 'Jogar',
  playAgain: 'Jogar de novo',
  score: 'Pontos',
  newBest: 'Seu novo recorde!',
  getReady: 'Prepare-se!',
  pause: 'Pausar',
  paused: 'Em pausa',
  resume: 'Continuar',
  restart: 'Recomeçar',
  gameOver: 'Fim de jogo',
  timeUp: 'Acabou o tempo!',
  won: 'Você venceu!',
  best: 'Recorde',
  time: 'Tempo',
  prizes: 'Para ganhar',
  prizeWon: 'Você ganhou',
  prizeOne: 'Prêmio de ouro',
  prizeTwo: 'Prêmio de prata',
  prizeThree: 'Prêmio de bronze',
  mute: 'Silenciar',
  fullscreen: 'Tela cheia',
  replay: 'Replay',
  moveUp: 'Cima',
  moveDown: 'Baixo',
  moveLeft: 'Esquerda',
  moveRight: 'Direita',
  praiseOne: 'Boa!',
  praiseTwo: 'Demais!',
  praiseThree: 'Fantástico!',
  goal: 'Meta {n}',
  challenge: 'Supere {n}',
  goalReached: 'Meta atingida!',
  goalMissed: 'Falta: {n}',
  savePicture: 'Salvar imagem',
};

export const campaign: typeof en.campaign = {
  start: 'Jogar',
  playAgain: 'Jogar de novo',
  score: 'Pontos',
  newBest: 'Seu novo recorde!',
  retry: 'Tentar de novo',
  copied: 'Copiado!',
  beforeGame: 'Um passo antes de jogar',
  beforeReward: 'Você ganhou! Resgate seu prêmio',
  whileStocksLast: 'Você ganhou! Resgate enquanto durar o estoque',
  afterGame: 'Obrigado por jogar!',
  yourRewards: 'Seus prêmios',
  skip: 'Pular',
  sending: 'Enviando…',
  stillSending: 'Ainda enviando. Não feche esta página.',
  leadFailed: 'Não foi possível enviar. Tente de novo.',
  share: 'Compartilhar',
  shareMessage: 'Fiz {score} pontos. Consegue mais?',
  notOpen: 'Este jogo ainda não começou.',
  closed: 'Este jogo terminou.',
  practice: 'Treino: sem prêmios nem ranking',
  unsent: 'Seu resultado foi salvo e será reenviado.',
  unsaved: 'Ainda não enviado. Não feche esta página.',
  refused: 'Esta partida não pôde ser contada.',
  rewardsGone: 'Desculpe, esgotado:',
  prizeGone: 'Desculpe, um prêmio esgotou.',
};

export const reward: typeof en.reward = {
  copied: 'Copiado!',
  copy: 'Copiar',
  redeem: 'Usar agora',
  keepCode: 'Guarde este código.',
  waiting: 'Seu código está a caminho…',
  soldOut: 'Desculpe, já esgotou.',
  alreadyClaimed: 'Você já resgatou este prêmio. Perdeu o código? Fale com o organizador.',
};

export const leaderboard: typeof en.leaderboard = {
  score: 'Pontos',
  retry: 'Tentar de novo',
  day: 'Melhores de hoje',
  week: 'Melhores da semana',
  all: 'Melhores de sempre',
  rank: 'Posição',
  player: 'Jogador',
  you: 'Você',
  nickname: 'Seu apelido',
  save: 'Salvar',
  nicknameRefused: 'Não é permitido. Escolha outro apelido.',
  nicknameEmail: 'Não use um e-mail. Escolha outro apelido.',
  nicknameUnsent: 'Não foi possível enviar. Tente de novo.',
  nicknameNeedsRun: 'Esta partida não pôde ser contada. Jogue de novo.',
  loading: 'Carregando…',
  empty: 'Ainda sem pontuações. Comece você!',
  noScores: 'Sem pontuações.',
  error: 'O ranking está inacessível.',
};

export const snakeGame: typeof en.snakeGame = {
  title: 'Cobrinha',
  howTo: 'Deslize para virar. Coma para crescer!',
  keys: 'Vire com as setas ou WASD.',
  faster: 'Mais rápido!',
  slower: 'Mais devagar!',
  shield: 'Escudo!',
};

export const candyBlast: typeof en.candyBlast = {
  title: 'Candy Blast',
  howTo: 'Arraste para ligar gomas iguais!',
  keys: 'Setas: mover. Espaço: ligar. Enter: explodir.',
  danger: 'Muito cheio!',
  fever: 'Frenesi',
};

export const candyPop: typeof en.candyPop = {
  title: 'Candy Pop',
  howTo: 'Toque em grupos de doces iguais!',
  keys: 'Setas: mover. Espaço ou Enter: estourar.',
  hurry: 'Depressa!',
  shuffled: 'Embaralhou!',
  secondsLost: '−{n} s',
  bronze: 'Bronze',
  silver: 'Prata',
  gold: 'Ouro',
};

export const fallingCandy: typeof en.fallingCandy = {
  title: 'Falling Candy',
  howTo: 'Deslize e toque para girar. Alinhe doces iguais!',
  keys: 'Setas: mover. Cima: girar. Espaço: soltar.',
  level: 'Nível',
  combo: 'Combo',
  allClear: 'Tudo limpo!',
  rotate: 'Girar',
  softDrop: 'Baixo',
};

export const foodCatch: typeof en.foodCatch = {
  title: 'Food Catch',
  howTo: 'Segure um dos lados. Pegue a comida e evite o lixo!',
  keys: 'Segure Esquerda ou Direita, ou A ou D.',
  lives: 'Vidas',
  coins: 'Moedas',
  level: 'Nível',
  faster: 'Mais rápido!',
  shield: 'Escudo!',
  magnet: 'Ímã!',
  shower: 'Chuva de comida!',
  howToDrag: 'Arraste para os lados. Pegue a comida e evite o lixo!',
};
