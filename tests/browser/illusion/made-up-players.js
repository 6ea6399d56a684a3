// Made-up players with known eyes train through the page's own modules.
// Their errors are normal, though the page's model is logistic.
import { leanings, suspect } from "../../../web/illusion/training/trainer/fooling.js";
import { beliefs, nextRatio, points } from "../../../web/illusion/training/trainer/threshold.js";

const { players, sessions, threshold, overrated } = JSON.parse(process.argv[2]);
const STYLES = [..."abcdefghijklmnop"];
const FOUR_IN_FIVE = 0.8416;
let seed = 1;
const luck = () => {
  seed = (seed * 48271) % 2147483647;
  return seed / 2147483647;
};
const normal = () => Math.sqrt(-2 * Math.log(luck())) * Math.cos(2 * Math.PI * luck());
const one = (list) => list[Math.floor(luck() * list.length)];
const seeming = ({ style, share }) => Math.log(share) + (style === "a" ? overrated : 0);

const answer = (played) => {
  const first = suspect(played, luck()) ?? one(STYLES);
  const styles = [first, one(STYLES.filter((style) => style !== first))];
  if (luck() < 0.5) styles.reverse();
  const ratio = nextRatio(played, luck());
  const less = { style: styles[0], share: Math.round((14 + 10 * luck()) / Math.sqrt(ratio)) };
  const share = Math.max(less.share + 1, Math.round(less.share * ratio));
  const more = { style: styles[1], share };
  const error = (normal() * Math.log1p(threshold / 20)) / FOUR_IN_FIVE;
  return { more, less, right: seeming(more) - seeming(less) + error > 0 };
};

const trained = Array.from({ length: players }, () => {
  const played = [];
  while (played.length < sessions) {
    const answers = [];
    played.push({ answers });
    while (answers.length < 20) answers.push(answer(played));
  }
  const named = leanings(played).filter(({ sure }) => sure);
  const right = played.at(-1).answers.filter((given) => given.right).length;
  return { ...points(beliefs(played).at(-1)), named, right };
});
console.log(JSON.stringify(trained));
