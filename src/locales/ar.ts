/** Arabic, machine-written. */
import type * as en from './en.js';

export const languageName = 'العربية';

export const shared: typeof en.shared = {
  start: 'العب',
  playAgain: 'العب مجددًا',
  score: 'النقاط',
  newBest: 'رقمك القياسي الجديد!',
  getReady: 'استعد!',
  pause: 'إيقاف مؤقت',
  paused: 'متوقف مؤقتًا',
  resume: 'متابعة',
  restart: 'ابدأ من جديد',
  gameOver: 'انتهت اللعبة',
  timeUp: 'انتهى الوقت!',
  won: 'لقد فزت!',
  best: 'الأفضل',
  time: 'الوقت',
  prizes: 'جوائز بانتظارك',
  prizeWon: 'لقد ربحت',
  prizeOne: 'الجائزة الذهبية',
  prizeTwo: 'الجائزة الفضية',
  prizeThree: 'الجائزة البرونزية',
  mute: 'كتم الصوت',
  fullscreen: 'ملء الشاشة',
  replay: 'إعادة',
  moveUp: 'أعلى',
  moveDown: 'أسفل',
  moveLeft: 'يسار',
  moveRight: 'يمين',
  praiseOne: 'جيد!',
  praiseTwo: 'رائع!',
  praiseThree: 'مذهل!',
  goal: 'الهدف {n}',
  challenge: 'تجاوز {n}',
  goalReached: 'تحقق الهدف!',
  goalMissed: 'الباقي {n}',
  savePicture: 'حفظ الصورة',
};

export const campaign: typeof en.campaign = {
  start: 'العب',
  playAgain: 'العب مجددًا',
  score: 'النقاط',
  newBest: 'رقمك القياسي الجديد!',
  retry: 'حاول مجددًا',
  copied: 'تم النسخ!',
  beforeGame: 'خطوة واحدة قبل اللعب',
  beforeReward: 'لقد ربحت! احصل على مكافأتك',
  whileStocksLast: 'لقد فزت! اطلب مكافأتك قبل نفاد الكمية',
  afterGame: 'شكرًا على اللعب!',
  yourRewards: 'مكافآتك',
  skip: 'تخطَّ',
  sending: 'جارٍ الإرسال…',
  stillSending: 'ما زال الإرسال جاريًا. لا تغلق الصفحة.',
  leadFailed: 'تعذّر الإرسال. حاول مجددًا.',
  share: 'شارك',
  shareMessage: 'سجّلت {score}. هل تتفوق عليّ؟',
  notOpen: 'لم تبدأ هذه اللعبة بعد.',
  closed: 'انتهت هذه الحملة.',
  practice: 'جولة تدريبية: بلا مكافآت أو ترتيب',
  unsent: 'نتيجتك محفوظة وسيُعاد إرسالها.',
  unsaved: 'لم يتم الإرسال بعد. لا تغلق الصفحة.',
  refused: 'تعذّر احتساب هذه الجولة.',
  rewardsGone: 'عذرًا، نفدت الكمية:',
  prizeGone: 'عذرًا، نفدت إحدى الجوائز.',
};

export const reward: typeof en.reward = {
  copied: 'تم النسخ!',
  copy: 'انسخ',
  redeem: 'استخدمها الآن',
  keepCode: 'احفظ هذا الرمز.',
  waiting: 'رمزك في الطريق…',
  soldOut: 'عذرًا، نفدت الكمية.',
  alreadyClaimed: 'لقد حصلت على هذه المكافأة من قبل. فقدت الرمز؟ اسأل المنظم.',
};

export const leaderboard: typeof en.leaderboard = {
  score: 'النقاط',
  retry: 'حاول مجددًا',
  day: 'الأفضل اليوم',
  week: 'الأفضل هذا الأسبوع',
  all: 'الأفضل على الإطلاق',
  rank: 'المركز',
  player: 'اللاعب',
  you: 'أنت',
  nickname: 'اسمك المستعار',
  save: 'احفظ',
  nicknameRefused: 'غير مسموح. يرجى اختيار اسم آخر.',
  nicknameEmail: 'لا تستخدم بريدك. يرجى اختيار اسم آخر.',
  nicknameUnsent: 'تعذّر الإرسال. حاول مجددًا.',
  nicknameNeedsRun: 'تعذّر احتساب هذه الجولة. العب مجددًا.',
  loading: 'جارٍ التحميل…',
  empty: 'لا نتائج بعد. كن الأول!',
  noScores: 'لا نتائج.',
  error: 'تعذّر الوصول إلى الترتيب.',
};

export const snakeGame: typeof en.snakeGame = {
  title: 'الثعبان',
  howTo: 'اسحب للتوجيه، وكُل لتكبر!',
  keys: 'وجّه بمفاتيح الأسهم أو WASD.',
  faster: 'أسرع!',
  slower: 'أبطأ!',
  shield: 'درع!',
};

export const candyBlast: typeof en.candyBlast = {
  title: 'تفجير الحلوى',
  howTo: 'اسحب لربط الحلوى المتشابهة!',
  keys: 'الأسهم للتحريك، المسافة للربط، Enter للتفجير.',
  danger: 'امتلأ الوعاء!',
  fever: 'حماس',
};

export const candyPop: typeof en.candyPop = {
  title: 'فرقعة الحلوى',
  howTo: 'المس مجموعات الحلوى المتشابهة!',
  keys: 'الأسهم للتحريك، المسافة أو Enter للفرقعة.',
  hurry: 'أسرع!',
  shuffled: 'خلط!',
  secondsLost: '−{n} ث',
  bronze: 'برونزية',
  silver: 'فضية',
  gold: 'ذهبية',
};

export const fallingCandy: typeof en.fallingCandy = {
  title: 'الحلوى المتساقطة',
  howTo: 'اسحب للتحريك وانقر للتدوير. صُفّ الحلوى المتشابهة!',
  keys: 'الأسهم للتحريك، الأعلى للتدوير، المسافة للإسقاط.',
  level: 'المستوى',
  combo: 'سلسلة',
  allClear: 'مسح كامل!',
  rotate: 'تدوير',
  softDrop: 'أسفل',
};

export const foodCatch: typeof en.foodCatch = {
  title: 'التقط الطعام',
  howTo: 'اضغط يمينًا أو يسارًا. التقط الطعام وتجنّب النفايات!',
  keys: 'اضغط مطولًا على السهم الأيسر أو الأيمن.',
  lives: 'المحاولات',
  coins: 'العملات',
  level: 'المستوى',
  faster: 'أسرع!',
  shield: 'درع!',
  magnet: 'مغناطيس!',
  shower: 'مطر الطعام!',
  howToDrag: 'اسحب يمينًا أو يسارًا. التقط الطعام وتجنّب النفايات!',
};
