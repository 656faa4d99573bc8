import type { Strings } from '../../stage/view.js';

export const strings = {
  title: ['Food Catch', 'Food Catch', 'Food Catch', 'Food Catch', 'Food Catch', 'التقط الطعام'],
  howTo: [
    'Hold left or right. Catch the food, dodge the trash!',
    'Mantén pulsado un lado. ¡Atrapa la comida y evita la basura!',
    'Appuyez à gauche ou à droite. Attrapez tout, sauf les déchets !',
    'Halte links oder rechts. Fang das Essen, meide den Müll!',
    'Segure um dos lados. Pegue a comida e evite o lixo!',
    'اضغط يمينًا أو يسارًا. التقط الطعام وتجنّب النفايات!',
  ],
  keys: [
    'Hold Left or Right, or A or D.',
    'Mantén Izquierda o Derecha, o A o D.',
    'Maintenez la flèche gauche ou droite.',
    'Halte Links oder Rechts, A oder D.',
    'Segure Esquerda ou Direita, ou A ou D.',
    'اضغط مطولًا على السهم الأيسر أو الأيمن.',
  ],
  lives: ['Lives', 'Vidas', 'Vies', 'Leben', 'Vidas', 'المحاولات'],
  coins: ['Coins', 'Monedas', 'Pièces', 'Münzen', 'Moedas', 'العملات'],
  level: ['Level', 'Nivel', 'Niveau', 'Level', 'Nível', 'المستوى'],
  faster: ['Faster!', '¡Más rápido!', 'Plus vite !', 'Schneller!', 'Mais rápido!', 'أسرع!'],
} satisfies Strings;

export const dragStrings: Strings = {
  howTo: [
    'Drag left or right. Catch the food, dodge the trash!',
    'Arrastra a los lados. ¡Atrapa la comida y evita la basura!',
    'Glissez à gauche ou à droite. Attrapez tout, sauf les déchets !',
    'Ziehe nach links oder rechts. Fang das Essen, meide den Müll!',
    'Arraste para os lados. Pegue a comida e evite o lixo!',
    'اسحب يمينًا أو يسارًا. التقط الطعام وتجنّب النفايات!',
  ],
};
