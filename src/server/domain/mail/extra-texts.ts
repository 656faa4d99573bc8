/** The mails in the languages that a page gets from dist/locales, machine-written. */

export const CODES = '{{#rewards}}{{name}}: {{code}}\n{{/rewards}}';

const he = {
  codeSubject: 'הקוד שלכם מאת {{sender}}',
  codeText: `תודה ששיחקתם! הנה מה שזכיתם בו:\n\n${CODES}\nשמרו את ההודעה הזו.\n`,
  confirmSubject: 'אשרו את כתובת הדוא״ל כדי לקבל את הקוד מאת {{sender}}',
  confirmText:
    'זכיתם! פתחו את הקישור ולחצו על הכפתור כדי לקבל את הקוד. נשמור אותו עבורכם 24 שעות.\n\n{{link}}\n\nאם לא שיחקתם, התעלמו מההודעה הזו.\n',
  checkEmail: 'בדקו את הדוא״ל: פתחו את הקישור שלנו בתוך 24 שעות כדי לקבל את הקוד.',
  emailed: 'הקוד בדרך לדוא״ל שלכם.',
  emailedAgain: 'כבר קיבלתם את ההטבה הזו. אנחנו שולחים לכם את הקוד שוב בדוא״ל.',
  confirmTitle: 'אשרו את כתובת הדוא״ל כדי לקבל את הקוד',
  confirmButton: 'אישור',
  soldOut: 'מצטערים, המלאי אזל.',
  alreadyClaimed: 'כבר קיבלתם את ההטבה הזו.',
  invalidLink: 'הקישור הזה כבר אינו תקף.',
};

const hi = {
  codeSubject: '{{sender}} की ओर से आपका कोड',
  codeText: `खेलने के लिए धन्यवाद! आपने यह जीता है:\n\n${CODES}\nयह ईमेल सँभालकर रखें।\n`,
  confirmSubject: '{{sender}} से कोड पाने के लिए अपने ईमेल की पुष्टि करें',
  confirmText:
    'आप जीत गए! कोड पाने के लिए यह लिंक खोलें और बटन दबाएँ। हम इसे आपके लिए 24 घंटे तक रखेंगे।\n\n{{link}}\n\nअगर आपने नहीं खेला, तो इस ईमेल को अनदेखा करें।\n',
  checkEmail: 'अपना ईमेल देखें: कोड पाने के लिए 24 घंटे के अंदर हमारा लिंक खोलें।',
  emailed: 'आपका कोड आपके ईमेल पर भेजा जा रहा है।',
  emailedAgain: 'आप यह इनाम पहले ही ले चुके हैं। हम आपको कोड दोबारा ईमेल कर रहे हैं।',
  confirmTitle: 'कोड पाने के लिए अपने ईमेल की पुष्टि करें',
  confirmButton: 'पुष्टि करें',
  soldOut: 'माफ़ करें, ये सब खत्म हो गए हैं।',
  alreadyClaimed: 'आप यह इनाम पहले ही ले चुके हैं।',
  invalidLink: 'यह लिंक अब मान्य नहीं है।',
};

const id = {
  codeSubject: 'Kodemu dari {{sender}}',
  codeText: `Terima kasih sudah bermain! Ini hadiahmu:\n\n${CODES}\nSimpan email ini.\n`,
  confirmSubject: 'Konfirmasi emailmu untuk mendapatkan kode dari {{sender}}',
  confirmText:
    'Kamu menang! Buka tautan ini dan tekan tombolnya untuk mendapatkan kodemu. Kami menyimpannya untukmu selama 24 jam.\n\n{{link}}\n\nJika kamu tidak bermain, abaikan email ini.\n',
  checkEmail: 'Periksa emailmu: buka tautan kami dalam 24 jam untuk mendapatkan kodemu.',
  emailed: 'Kodemu sedang dikirim ke emailmu.',
  emailedAgain: 'Kamu sudah mengklaim hadiah ini. Kami mengirim ulang kodenya ke emailmu.',
  confirmTitle: 'Konfirmasi emailmu untuk mendapatkan kodemu',
  confirmButton: 'Konfirmasi',
  soldOut: 'Maaf, semuanya sudah habis.',
  alreadyClaimed: 'Kamu sudah mengklaim hadiah ini.',
  invalidLink: 'Tautan ini sudah tidak berlaku.',
};

const it = {
  codeSubject: 'Il tuo codice da {{sender}}',
  codeText: `Grazie per aver giocato! Ecco cosa hai vinto:\n\n${CODES}\nConserva questa email.\n`,
  confirmSubject: 'Conferma la tua email per ricevere il codice da {{sender}}',
  confirmText:
    'Hai vinto! Apri questo link e premi il pulsante per ricevere il codice. Lo teniamo da parte per te per 24 ore.\n\n{{link}}\n\nSe non hai giocato, ignora questa email.\n',
  checkEmail: 'Controlla la tua email: apri il nostro link entro 24 ore per ricevere il codice.',
  emailed: 'Il tuo codice è in arrivo via email.',
  emailedAgain: 'Hai già richiesto questo premio. Ti inviamo di nuovo il codice via email.',
  confirmTitle: 'Conferma la tua email per ricevere il codice',
  confirmButton: 'Conferma',
  soldOut: 'Spiacenti, sono esauriti.',
  alreadyClaimed: 'Hai già richiesto questo premio.',
  invalidLink: 'Questo link non è più valido.',
};

const ja = {
  codeSubject: '{{sender}}からのコードのお知らせ',
  codeText: `プレイありがとうございました！獲得した特典はこちらです。\n\n${CODES}\nこのメールは大切に保管してください。\n`,
  confirmSubject: '{{sender}}のコードを受け取るにはメールアドレスを確認してください',
  confirmText:
    'おめでとうございます！このリンクを開いてボタンを押すと、コードを受け取れます。コードは24時間お取り置きします。\n\n{{link}}\n\nお心当たりがない場合は、このメールを無視してください。\n',
  checkEmail: 'メールをご確認ください。24時間以内にリンクを開くと、コードを受け取れます。',
  emailed: 'コードをメールでお送りします。',
  emailedAgain: 'この特典は受け取り済みです。コードをメールで再送します。',
  confirmTitle: 'メールアドレスを確認してコードを受け取る',
  confirmButton: '確認する',
  soldOut: '申し訳ありません。配布は終了しました。',
  alreadyClaimed: 'この特典は受け取り済みです。',
  invalidLink: 'このリンクは無効になりました。',
};

const ko = {
  codeSubject: '{{sender}}에서 보낸 코드예요',
  codeText: `플레이해 주셔서 감사해요! 받은 보상은 다음과 같아요.\n\n${CODES}\n이 이메일을 보관하세요.\n`,
  confirmSubject: '{{sender}} 코드를 받으려면 이메일을 인증하세요',
  confirmText:
    '축하해요! 이 링크를 열고 버튼을 누르면 코드를 받을 수 있어요. 코드는 24시간 동안 보관돼요.\n\n{{link}}\n\n플레이한 적이 없다면 이 이메일을 무시하세요.\n',
  checkEmail: '이메일을 확인하세요. 24시간 안에 링크를 열면 코드를 받을 수 있어요.',
  emailed: '코드를 이메일로 보내고 있어요.',
  emailedAgain: '이미 받은 보상이에요. 코드를 이메일로 다시 보내 드릴게요.',
  confirmTitle: '코드를 받으려면 이메일을 인증하세요',
  confirmButton: '인증하기',
  soldOut: '죄송합니다. 모두 소진되었어요.',
  alreadyClaimed: '이미 받은 보상이에요.',
  invalidLink: '더 이상 유효하지 않은 링크예요.',
};

const nl = {
  codeSubject: 'Je code van {{sender}}',
  codeText: `Bedankt voor het spelen! Dit heb je gewonnen:\n\n${CODES}\nBewaar deze e-mail.\n`,
  confirmSubject: 'Bevestig je e-mailadres voor je code van {{sender}}',
  confirmText:
    'Gewonnen! Open deze link en druk op de knop om je code te ontvangen. We houden hem 24 uur voor je vast.\n\n{{link}}\n\nHeb je niet gespeeld? Negeer dan deze e-mail.\n',
  checkEmail: 'Kijk in je e-mail: open onze link binnen 24 uur om je code te ontvangen.',
  emailed: 'Je code is onderweg per e-mail.',
  emailedAgain: 'Je hebt deze beloning al geclaimd. We mailen je de code opnieuw.',
  confirmTitle: 'Bevestig je e-mailadres om je code te ontvangen',
  confirmButton: 'Bevestigen',
  soldOut: 'Helaas, deze zijn op.',
  alreadyClaimed: 'Je hebt deze beloning al geclaimd.',
  invalidLink: 'Deze link is niet meer geldig.',
};

const pl = {
  codeSubject: 'Twój kod od {{sender}}',
  codeText: `Dziękujemy za grę! Oto Twoja wygrana:\n\n${CODES}\nZachowaj tę wiadomość.\n`,
  confirmSubject: 'Potwierdź adres e-mail, aby otrzymać kod od {{sender}}',
  confirmText:
    'Wygrywasz! Otwórz ten link i naciśnij przycisk, aby otrzymać kod. Rezerwujemy go dla Ciebie na 24 godziny.\n\n{{link}}\n\nJeśli to nie Twoja gra, zignoruj tę wiadomość.\n',
  checkEmail: 'Sprawdź pocztę: otwórz nasz link w ciągu 24 godzin, aby otrzymać kod.',
  emailed: 'Wysyłamy kod na Twój adres e-mail.',
  emailedAgain: 'Ta nagroda została już przez Ciebie odebrana. Wysyłamy kod e-mailem jeszcze raz.',
  confirmTitle: 'Potwierdź adres e-mail, aby otrzymać kod',
  confirmButton: 'Potwierdź',
  soldOut: 'Niestety, wszystkie już rozdano.',
  alreadyClaimed: 'Ta nagroda została już przez Ciebie odebrana.',
  invalidLink: 'Ten link jest już nieważny.',
};

const ru = {
  codeSubject: 'Ваш код от {{sender}}',
  codeText: `Спасибо за игру! Вот ваш выигрыш:\n\n${CODES}\nСохраните это письмо.\n`,
  confirmSubject: 'Подтвердите почту, чтобы получить код от {{sender}}',
  confirmText:
    'Вы выиграли! Откройте эту ссылку и нажмите кнопку, чтобы получить код. Мы сохраним его для вас на 24 часа.\n\n{{link}}\n\nЕсли вы не играли, не обращайте внимания на это письмо.\n',
  checkEmail: 'Проверьте почту: откройте нашу ссылку в течение 24 часов, чтобы получить код.',
  emailed: 'Мы отправляем код на вашу почту.',
  emailedAgain: 'Вы уже получили эту награду. Мы отправляем код на почту ещё раз.',
  confirmTitle: 'Подтвердите почту, чтобы получить код',
  confirmButton: 'Подтвердить',
  soldOut: 'К сожалению, всё разобрали.',
  alreadyClaimed: 'Вы уже получили эту награду.',
  invalidLink: 'Эта ссылка больше не действует.',
};

const sv = {
  codeSubject: 'Din kod från {{sender}}',
  codeText: `Tack för att du spelade! Det här har du vunnit:\n\n${CODES}\nSpara det här mejlet.\n`,
  confirmSubject: 'Bekräfta din e-postadress för att få din kod från {{sender}}',
  confirmText:
    'Du vann! Öppna länken och tryck på knappen för att få din kod. Vi håller den åt dig i 24 timmar.\n\n{{link}}\n\nOm du inte har spelat kan du bortse från det här mejlet.\n',
  checkEmail: 'Kolla din e-post: öppna vår länk inom 24 timmar för att få din kod.',
  emailed: 'Din kod är på väg till din e-post.',
  emailedAgain: 'Du har redan hämtat den här belöningen. Vi mejlar koden till dig igen.',
  confirmTitle: 'Bekräfta din e-postadress för att få din kod',
  confirmButton: 'Bekräfta',
  soldOut: 'Tyvärr, de har tagit slut.',
  alreadyClaimed: 'Du har redan hämtat den här belöningen.',
  invalidLink: 'Länken gäller inte längre.',
};

const tr = {
  codeSubject: '{{sender}} kodun',
  codeText: `Oynadığın için teşekkürler! İşte kazandıkların:\n\n${CODES}\nBu e-postayı sakla.\n`,
  confirmSubject: '{{sender}} kodunu almak için e-postanı onayla',
  confirmText:
    'Kazandın! Kodunu almak için bu bağlantıyı aç ve düğmeye bas. Kodu senin için 24 saat saklıyoruz.\n\n{{link}}\n\nOynamadıysan bu e-postayı dikkate alma.\n',
  checkEmail: 'E-postanı kontrol et: kodunu almak için bağlantımızı 24 saat içinde aç.',
  emailed: 'Kodun e-postana gönderiliyor.',
  emailedAgain: 'Bu ödülü zaten aldın. Kodu e-postayla yeniden gönderiyoruz.',
  confirmTitle: 'Kodunu almak için e-postanı onayla',
  confirmButton: 'Onayla',
  soldOut: 'Üzgünüz, hepsi tükendi.',
  alreadyClaimed: 'Bu ödülü zaten aldın.',
  invalidLink: 'Bu bağlantı artık geçerli değil.',
};

const zh = {
  codeSubject: '来自{{sender}}的兑换码',
  codeText: `感谢参与！你赢得了：\n\n${CODES}\n请保留此邮件。\n`,
  confirmSubject: '请确认邮箱，领取{{sender}}的兑换码',
  confirmText:
    '你赢了！请打开此链接并点击按钮领取兑换码。我们将为你保留24小时。\n\n{{link}}\n\n如果你没有参与游戏，请忽略此邮件。\n',
  checkEmail: '请查收邮件：在24小时内打开链接即可领取兑换码。',
  emailed: '兑换码正在发往你的邮箱。',
  emailedAgain: '你已领取过此奖励。我们将通过邮件再次发送兑换码。',
  confirmTitle: '请确认邮箱以领取兑换码',
  confirmButton: '确认',
  soldOut: '抱歉，已全部领完。',
  alreadyClaimed: '你已领取过此奖励。',
  invalidLink: '此链接已失效。',
};

export const EXTRA_TEXTS = { he, hi, id, it, ja, ko, nl, pl, ru, sv, tr, zh };
