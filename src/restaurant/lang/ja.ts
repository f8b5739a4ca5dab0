// Eighty-Sixed in Japanese, model-written. Standing is 評判, and the Recycle Bin is the 回収箱.
import { shared } from '../../ui/lang/ja.js';
import { builderWords } from '../builder/lang/ja.js';
import type { RestaurantWords } from './index.js';

const words: RestaurantWords = {
  ...shared,
  ...builderWords,
  title: 'Eighty-Sixed',
  tagline: '山札は街での評判。ライバル店のカードを空っぽにしよう。',
  build: 'デッキ作り',
  yourRestaurant: 'あなたの店',
  surprise: 'おまかせ',
  people: '遊ぶ人数',
  bots: 'ボットの数',
  botLevel: 'ボットの強さ',

  employee: '店員',
  customer: '客',
  facility: '設備',
  product: '商品',
  advertising: '広告',
  attack: '攻撃',
  defense: '防御',
  cost: '費用',
  value: '価値',
  phases: ['回収', '先手決め', '宣伝', '営業', '閉店'],
  turn: (turn) => `ターン${turn}`,
  standing: (standing, hand) => `評判${standing}、手札${hand}枚`,
  first: '先手',
  closed: '廃業',

  shield: (amount, type) => `受ける${type ?? ''}攻撃−${amount}`,
  boost: (amount) => `攻撃の威力＋${amount}`,
  discount: (amount) => `自分の費用−${amount}`,
  surcharge: (amount) => `自分への攻撃は費用＋${amount}`,
  'no-draws': '支払っても相手は引けない',
  'double-discards': '捨て札1枚で2払える',
  'any-defense': 'どの種類でも防御できる',
  'attack-last': '最後に攻撃する',

  askRecycle: '失ったカードを1枚回収しよう。',
  recycleTip: '回収箱に入って、評判＋1。',
  askAdvertise: 'このターンに出す広告をタップ。',
  advertiseTip: '広告は無料。',
  noAd: '広告なし',
  askAttack: 'カードを選んで攻撃！',
  attackTip: '威力のぶんだけ相手の山札を削る。',
  nothingToPlay: 'いま出せるカードはないよ。',
  pass: 'パス',
  askPay: (owed) => `あと${owed}。めくるか、手札を捨てよう。`,
  payTip: (pays) => `めくると評判が減る。捨てると1枚で${pays}。`,
  flipUntilPaid: '足りるまでめくる',
  flipOne: '1枚めくる',
  discard: (count) => `${count}枚捨てる`,
  askDraw: (count) => `${count}枚まで引けるよ。`,
  drawTip: '1枚引くごとに評判−1。',
  draw: (count) => `${count}枚引く`,
  drawNone: 'なし',
  askDefend: (type) => `${type}の攻撃を防ぐ？`,
  defendTip: (cost, damage) => `${cost}払えば、ダメージは${damage}。`,
  defend: '防御',
  takeHit: (damage) => `受ける：−${damage}`,
  passWarning: '⚠ 評判0で、閉店時に脱落。',
  drawWarning: (count) => `⚠ ${count}枚以上引くと、閉店時に脱落するかも。`,

  flip: 'めくり',
  discarded: '捨て札',
  owed: '残り',
  overpaid: '払いすぎ',
  rivalsDraw: '相手が引く',
  likelyFlips: 'めくる目安',
  damage: 'ダメージ',
  damageTo: (name) => `${name}に`,

  recycled: (name, card) => `${name}は「${card}」を回収した。`,
  wonStandoff: (name) => `${name}が先手を取った。`,
  advertised: (name, card) => `${name}は「${card}」で宣伝した。`,
  passedAttack: (name) => `${name}は攻撃しなかった。`,
  attacked: (name, target, card, power) => `${name}は「${card}」で${target}を攻撃！威力${power}。`,
  defended: (name, card, power) => `${name}は「${card}」で防御！威力${power}。`,
  flipped: (name, card, pays) => `${name}は「${card}」をめくって${pays}払った。`,
  discardedCard: (name, card, pays) => `${name}は「${card}」を捨てて${pays}払った。`,
  drew: (name) => `${name}は1枚引いた。`,
  reshuffled: (name) => `${name}は回収箱をまぜて山札にした。`,
  lost: (name, count, standing) => `${name}は${count}枚失って、評判${standing}。`,
  shopsClosed: (names) => `${names.join('と')}の店は廃業した。`,
  'last-open': '最後まで残った店。',
  'all-closed': '全店そろって廃業。',
  'turn-limit': '時間切れ。評判の高さで決着。',
  gameEnded: (winner) => (winner ? `${winner}が街を制した。` : '街を制した店はなかった。'),

  pilesSummary: (standing, deck, bin, hand) =>
    `評判${standing}：山札${deck}枚と回収箱${bin}枚。ほかに手札${hand}枚。`,
  pileAd: 'このターンの広告',
  pileBin: '回収箱',
  pileRemoved: '失ったカード',
  pileDeck: '山札の残り・名前順',

  lessonSteps: [
    {
      advertise:
        '窓の数字が評判。相手を0にしよう！先手決めは5で勝ったので、あなたが先。広告はまだとっておこう。',
      attack: '威力は、相手が失うカードの枚数。これは大技で、費用は10。攻撃！',
      pay: '支払いは自分の山札をめくって、その価値で。1枚目は4だった。足りるまでめくろう。',
      draw: '相手が払ったので、カードを引ける。手札は大事だけど、1枚ごとに評判−1。1〜2枚どうぞ。',
      defend: '同じ種類の防御なら、その威力ぶん攻撃を弱められる。防御！',
    },
    {
      recycle: '毎ターン、失ったカードが1枚戻る。価値が高いほどあとでお得。1枚タップ。',
      advertise: '広告は無料で、1ターン有効。タップして出そう。',
      attack: 'ルールはこれだけ。ターンの終わりに評判0なら脱落。相手を追いこもう！',
    },
  ],
  lessonDiscard:
    '手札でも払える。1枚でたった1だけど、回収箱に入って評判になる。カードをタップして捨てよう。',
  lessonDraws:
    '4＋5＋3で12。3枚めくって2払いすぎたから、相手は5枚引ける。カードはこうして引くんだ！',

  rulesSections: [
    [
      '目的',
      '山札と回収箱の合計枚数が、あなたの評判。ターンの終わりに0なら脱落。最後まで残った店の勝ち。',
      '山札がなくなったら、回収箱をまぜて新しい山札にする。',
    ],
    [
      'ターン',
      '1. 回収：全員、失ったカードを1枚回収箱に戻す。',
      '2. 先手決め：全員、山札の一番上を見せて手札に加える。価値が最も高い人が先手。同点ならもう一度。',
      '3. 宣伝：全員、このターン有効な広告を無料で1枚出せる。',
      '4. 営業：全員、ライバル1人を攻撃できる。',
      '5. 閉店：評判0の人は脱落。そのあと広告は回収箱へ。',
    ],
    [
      '攻撃',
      '攻撃カードを出して費用を払う。最初の1枚は必ずめくる。相手は同じ種類の防御を1枚出せて、その費用を払う。',
      '攻撃の威力から防御の威力を引いた枚数だけ、相手は山札を失う。出したカードは、それぞれの回収箱へ。',
    ],
    [
      '支払い',
      '山札の一番上をめくると、その価値ぶん払えて、カードは失う。手札を捨てると1払えて、カードは回収箱へ。費用に届くまで自由に組み合わせよう。',
    ],
    [
      'カードを引く',
      'ドローの時間はない。あなたが払うと、めくった枚数と払いすぎた点数の合計まで、各ライバルが引ける。費用10を4・5・3で払えば5枚。',
      '引いたカードは山札から減るので、引くと評判も下がる。',
    ],
    [
      'コツ',
      '出したカードや捨てたカードは回収箱に入るので、評判0をしのげる。店をタップすると、その店のカードが見られる。',
    ],
  ],
  credit: 'ゲームデザイン：Notepad。名前とカードはこの版のオリジナル。イラスト：Lucide。',
};

export default words;
