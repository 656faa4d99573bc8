/** The words of the mails and of the pages that go with them. Those not in English are machine-written. */
import { CODES, EXTRA_TEXTS } from './extra-texts.js';

const en = {
  codeSubject: 'Your code from {{sender}}',
  codeText: `Thanks for playing! Here is what you won:\n\n${CODES}\nKeep this email.\n`,
  confirmSubject: 'Confirm your email to get your code from {{sender}}',
  confirmText:
    'You won! Open this link and press the button to get your code. We are keeping it for you for 24 hours.\n\n{{link}}\n\nIf you did not play, ignore this email.\n',
  checkEmail: 'Check your email: open our link within 24 hours to get your code.',
  emailed: 'Your code is on its way to your email.',
  emailedAgain: 'You have already claimed this reward. We are emailing you the code again.',
  confirmTitle: 'Confirm your email to get your code',
  confirmButton: 'Confirm',
  soldOut: 'Sorry, these have all gone.',
  alreadyClaimed: 'You have already claimed this reward.',
  invalidLink: 'This link is no longer valid.',
};

export type Texts = typeof en;

const ar: Texts = {
  codeSubject: 'رمزك من {{sender}}',
  codeText: `شكرًا على اللعب! هذا ما ربحته:\n\n${CODES}\nاحتفظ بهذه الرسالة.\n`,
  confirmSubject: 'أكّد بريدك الإلكتروني لتحصل على رمزك من {{sender}}',
  confirmText:
    'لقد ربحت! افتح هذا الرابط واضغط على الزر لتحصل على رمزك. سنحتفظ به لك مدة 24 ساعة.\n\n{{link}}\n\nإن لم تلعب، فتجاهل هذه الرسالة.\n',
  checkEmail: 'تفقّد بريدك الإلكتروني: افتح الرابط خلال 24 ساعة لتحصل على رمزك.',
  emailed: 'رمزك في طريقه إلى بريدك الإلكتروني.',
  emailedAgain: 'لقد حصلت على هذه المكافأة من قبل. سنرسل الرمز إلى بريدك مجددًا.',
  confirmTitle: 'أكّد بريدك الإلكتروني لتحصل على رمزك',
  confirmButton: 'تأكيد',
  soldOut: 'عذرًا، نفدت الكمية.',
  alreadyClaimed: 'لقد حصلت على هذه المكافأة من قبل.',
  invalidLink: 'لم يعد هذا الرابط صالحًا.',
};

const de: Texts = {
  codeSubject: 'Dein Code von {{sender}}',
  codeText: `Danke fürs Spielen! Das hast du gewonnen:\n\n${CODES}\nBewahre diese E-Mail auf.\n`,
  confirmSubject: 'Bestätige deine E-Mail-Adresse für deinen Code von {{sender}}',
  confirmText:
    'Gewonnen! Öffne diesen Link und drücke auf die Schaltfläche, um deinen Code zu erhalten. Wir halten ihn 24 Stunden für dich bereit.\n\n{{link}}\n\nWenn du nicht gespielt hast, ignoriere diese E-Mail.\n',
  checkEmail:
    'Schau in dein Postfach: Öffne unseren Link innerhalb von 24 Stunden, um deinen Code zu erhalten.',
  emailed: 'Dein Code ist per E-Mail unterwegs.',
  emailedAgain: 'Diesen Preis hast du schon erhalten. Wir senden dir den Code noch einmal per E-Mail.',
  confirmTitle: 'Bestätige deine E-Mail-Adresse, um deinen Code zu erhalten',
  confirmButton: 'Bestätigen',
  soldOut: 'Leider schon vergriffen.',
  alreadyClaimed: 'Diesen Preis hast du schon erhalten.',
  invalidLink: 'Dieser Link ist nicht mehr gültig.',
};

const es: Texts = {
  codeSubject: 'Tu código de {{sender}}',
  codeText: `¡Gracias por jugar! Esto es lo que has ganado:\n\n${CODES}\nGuarda este correo.\n`,
  confirmSubject: 'Confirma tu correo para recibir tu código de {{sender}}',
  confirmText:
    '¡Has ganado! Abre este enlace y pulsa el botón para recibir tu código. Te lo guardamos durante 24 horas.\n\n{{link}}\n\nSi no has jugado, ignora este correo.\n',
  checkEmail: 'Revisa tu correo: abre nuestro enlace antes de 24 horas para recibir tu código.',
  emailed: 'Tu código va de camino a tu correo.',
  emailedAgain: 'Ya has reclamado este premio. Te enviamos el código de nuevo por correo.',
  confirmTitle: 'Confirma tu correo para recibir tu código',
  confirmButton: 'Confirmar',
  soldOut: 'Lo sentimos, se han agotado.',
  alreadyClaimed: 'Ya has reclamado este premio.',
  invalidLink: 'Este enlace ya no es válido.',
};

const fr: Texts = {
  codeSubject: 'Votre code {{sender}}',
  codeText: `Merci d’avoir joué ! Voici ce que vous avez gagné :\n\n${CODES}\nConservez cet e-mail.\n`,
  confirmSubject: 'Confirmez votre e-mail pour recevoir votre code {{sender}}',
  confirmText:
    'Gagné ! Ouvrez ce lien et appuyez sur le bouton pour recevoir votre code. Nous vous le réservons pendant 24 heures.\n\n{{link}}\n\nSi vous n’avez pas joué, ignorez cet e-mail.\n',
  checkEmail: 'Consultez vos e-mails : ouvrez notre lien sous 24 heures pour recevoir votre code.',
  emailed: 'Votre code arrive par e-mail.',
  emailedAgain: 'Vous avez déjà reçu ce cadeau. Nous vous renvoyons le code par e-mail.',
  confirmTitle: 'Confirmez votre e-mail pour recevoir votre code',
  confirmButton: 'Confirmer',
  soldOut: 'Désolé, il n’y en a plus.',
  alreadyClaimed: 'Vous avez déjà reçu ce cadeau.',
  invalidLink: 'Ce lien n’est plus valable.',
};

const pt: Texts = {
  codeSubject: 'Seu código de {{sender}}',
  codeText: `Obrigado por jogar! Veja o que você ganhou:\n\n${CODES}\nGuarde este e-mail.\n`,
  confirmSubject: 'Confirme seu e-mail para receber seu código de {{sender}}',
  confirmText:
    'Você ganhou! Abra este link e toque no botão para receber seu código. Ele fica reservado por 24 horas.\n\n{{link}}\n\nSe você não jogou, ignore este e-mail.\n',
  checkEmail: 'Confira seu e-mail: abra nosso link em até 24 horas para receber seu código.',
  emailed: 'Seu código está a caminho do seu e-mail.',
  emailedAgain: 'Você já resgatou este prêmio. Vamos enviar o código de novo por e-mail.',
  confirmTitle: 'Confirme seu e-mail para receber seu código',
  confirmButton: 'Confirmar',
  soldOut: 'Desculpe, já esgotou.',
  alreadyClaimed: 'Você já resgatou este prêmio.',
  invalidLink: 'Este link não é mais válido.',
};

export const BUILT_IN_TEXTS = new Map<string, Texts>(
  Object.entries({ en, ar, de, es, fr, pt, ...EXTRA_TEXTS }),
);
