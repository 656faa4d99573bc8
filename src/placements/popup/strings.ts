/**
 * The pop-up's words in all eighteen languages, machine-written. They are not in the language files, since the
 * button shows before anything is fetched.
 */
import { mapValues } from '../../core/settings.js';
import type { Strings } from '../../locales/strings.js';

type Words = [start: string, close: string, loading: string, error: string, retry: string];

const WORDS: Record<string, Words> = {
  en: ['Play', 'Close', 'Loading…', 'The game did not load.', 'Try again'],
  de: ['Spielen', 'Schließen', 'Lädt…', 'Das Spiel wurde nicht geladen.', 'Erneut versuchen'],
  es: ['Jugar', 'Cerrar', 'Cargando…', 'El juego no se ha cargado.', 'Reintentar'],
  fr: ['Jouer', 'Fermer', 'Chargement…', 'Le jeu ne s’est pas chargé.', 'Réessayer'],
  pt: ['Jogar', 'Fechar', 'Carregando…', 'O jogo não carregou.', 'Tentar de novo'],
  it: ['Gioca', 'Chiudi', 'Caricamento…', 'Il gioco non si è caricato.', 'Riprova'],
  nl: ['Spelen', 'Sluiten', 'Laden…', 'Het spel is niet geladen.', 'Opnieuw proberen'],
  sv: ['Spela', 'Stäng', 'Laddar…', 'Spelet kunde inte laddas.', 'Försök igen'],
  pl: ['Graj', 'Zamknij', 'Wczytywanie…', 'Nie udało się wczytać gry.', 'Spróbuj ponownie'],
  tr: ['Oyna', 'Kapat', 'Yükleniyor…', 'Oyun yüklenemedi.', 'Tekrar dene'],
  id: ['Main', 'Tutup', 'Memuat…', 'Gim gagal dimuat.', 'Coba lagi'],
  ru: ['Играть', 'Закрыть', 'Загрузка…', 'Игра не загрузилась.', 'Повторить'],
  ar: ['العب', 'إغلاق', 'جارٍ التحميل…', 'تعذّر تحميل اللعبة.', 'حاول مجددًا'],
  he: ['לשחק', 'סגירה', 'בטעינה…', 'המשחק לא נטען.', 'לנסות שוב'],
  hi: ['खेलें', 'बंद करें', 'लोड हो रहा है…', 'गेम लोड नहीं हुआ।', 'फिर कोशिश करें'],
  ja: ['プレイ', '閉じる', '読み込み中…', '読み込めませんでした。', '再試行'],
  ko: ['플레이', '닫기', '불러오는 중…', '불러오지 못했습니다.', '다시 시도'],
  zh: ['开始游戏', '关闭', '加载中…', '游戏加载失败。', '重试'],
};

type Key = 'start' | 'close' | 'loading' | 'error' | 'retry';

export const popupStrings = mapValues(WORDS, ([start, close, loading, error, retry]) => ({
  start,
  close,
  loading,
  error,
  retry,
})) as Strings<Record<Key, string>>;
