import { html, render, svg } from "lit-html";
import { percent } from "../texts.js";
import { cssVars } from "../ui/css-vars.js";
import { element } from "../ui/render.js";
import { badgeColour } from "../ui/seat-tag.js";
import "./chart.css";

/**
 * @typedef {object} Series
 * @property {string} name
 * @property {number[]} values One for each of the chart's `steps`.
 * @property {string} [colour] Any CSS colour.
 * @property {() => import("lit-html").TemplateResult | Element} [badge] Sits on the line and in the legend.
 *
 * @typedef {object} Chart
 * @property {string} label What the chart shows, for a screen reader.
 * @property {string} across What the steps are, such as "Spin".
 * @property {string[]} steps Their labels, evenly spaced. Only a few are drawn.
 * @property {Series[]} series Up to five. Several get a legend.
 * @property {number[]} [ticks] Ascending, from the bottom of the chart to its top.
 * @property {(value: number) => string} [format]
 * @property {(step: number) => void} [onPick] Called on a tap or a drag.
 */

const DASHES = ["none", "9 7", "0.1 6.5", "12 7 0.1 7", "3 7"];
const MOST_STEP_LABELS = 6;
const MOST_DOTS = 30;

/**
 * A line chart for paper, as high as `--chart-height`. A screen reader gets it as a table.
 * Its `mark(step)` puts a cursor on a step.
 * @param {Chart} chart
 */
export function lineChart(chart) {
  const { steps, series, ticks = [0, 0.25, 0.5, 0.75, 1], format = percent, onPick } = chart;
  const last = steps.length - 1;
  const x = (/** @type {number} */ step) => (last ? step / last : 0.5);
  const y = (/** @type {number} */ value) => (value - ticks[0]) / (Math.max(...ticks) - ticks[0]);
  /** @param {number} line @param {number} step */
  const at = (line, step) =>
    cssVars({ ...look(series, line), "--x": x(step), "--y": y(series[line].values[step]) });
  /** @param {number} line @param {number} step */
  const dot = (line, step) => html`<span class="chart-dot" ${at(line, step)}></span>`;

  const lines = series.map(({ values }, line) => {
    const points = values
      .map((value, step) => `${x(step) * 100},${100 - y(value) * 100}`)
      .join(" ");
    const area =
      last > 0 && series.length === 1 ? svg`<polygon points="0,100 ${points} 100,100" />` : null;
    return svg`<g ${cssVars(look(series, line))}>${area}<polyline points=${points} /></g>`;
  });
  const dotted = series.length === 1 && steps.length <= MOST_DOTS ? steps : [];
  const badges = series.map(
    ({ badge }, line) =>
      badge &&
      html`<span class="chart-badge" ${at(line, clearest(series, line))}>${badge()}</span>`,
  );
  const cursor = element(html`<div class="chart-cursor"></div>`);
  const plot = element(html`<div class="chart-plot">
    ${ticks.map((tick) => html`<div class="chart-rule" ${cssVars({ "--y": y(tick) })}></div>`)}
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">${lines}</svg>
    ${dotted.map((_, step) => dot(0, step))}${cursor}${badges}
  </div>`);
  if (onPick) pickWithPointer(plot, (along) => onPick(Math.round(along * last)));

  /** @param {number} step */
  function mark(step) {
    const needle = html`<span class="chart-needle" ${cssVars({ "--x": x(step) })}></span>`;
    render([needle, series.map((_, line) => dot(line, step))], cursor);
  }

  const stride = roundStride(last);
  const tickLabels = ticks.map(
    (tick) => html`<span ${cssVars({ "--y": y(tick) })}>${format(tick)}</span>`,
  );
  const stepLabels = steps.map((name, step) =>
    step % stride ? null : html`<span ${cssVars({ "--x": x(step) })}>${name}</span>`,
  );
  const root = element(html`<div class="chart">
    <div class="chart-picture" aria-hidden="true">
      <div class="chart-ticks">${tickLabels}</div>
      ${plot}
      <div class="chart-steps">${stepLabels}</div>
      <div class="chart-across">${chart.across}</div>
      ${series.length > 1 ? legend(series) : null}
    </div>
    ${table(chart, format)}
  </div>`);
  return Object.assign(root, { mark });
}

/** @param {Series[]} series @param {number} line */
function look(series, line) {
  const plain = series.length === 1 ? "var(--accent-ink)" : badgeColour(line);
  return { "--colour": series[line].colour ?? plain, "--dash": DASHES[line % DASHES.length] };
}

/** The step at which a line is furthest from all others. @param {Series[]} series @param {number} line */
function clearest(series, line) {
  const others = series.filter((_, other) => other !== line);
  const room = series[line].values.map((value, step, { length }) => {
    const nearest = Math.min(...others.map(({ values }) => Math.abs(values[step] - value)));
    // Lines that never part get their badges side by side.
    return nearest - 1e-6 * Math.abs(step - ((length - 1) * (line + 1)) / (series.length + 1));
  });
  return room.indexOf(Math.max(...room));
}

/** 1, 2, 5, 10, 20, 50… @param {number} last */
function roundStride(last) {
  const least = Math.max(1, last / MOST_STEP_LABELS);
  const tens = 10 ** Math.floor(Math.log10(least));
  return tens * ([1, 2, 5].find((times) => tens * times >= least) ?? 10);
}

/** @param {HTMLElement} plot @param {(along: number) => void} pick */
function pickWithPointer(plot, pick) {
  /** @param {MouseEvent} event */
  const follow = ({ clientX }) => {
    const { left, width } = plot.getBoundingClientRect();
    pick(Math.min(1, Math.max(0, (clientX - left) / width)));
  };
  plot.classList.add("chart-pickable");
  plot.addEventListener("click", follow);
  let last = { x: 0, y: 0 };
  plot.addEventListener("pointerdown", (event) => {
    last = event;
  });
  plot.addEventListener("pointermove", (event) => {
    if (event.buttons && Math.abs(event.x - last.x) > Math.abs(event.y - last.y)) follow(event);
    last = event;
  });
}

/** @param {Series[]} series */
function legend(series) {
  const entries = series.map(
    ({ name, badge }, line) => html`<span ${cssVars(look(series, line))}>
      <svg class="chart-sample"><line x1="2" x2="95%" y1="50%" y2="50%" /></svg>
      ${badge?.()}<bdi translate="no">${name}</bdi>
    </span>`,
  );
  return html`<div class="chart-legend">${entries}</div>`;
}

/** @param {Chart} chart @param {(value: number) => string} format */
function table({ label, across, steps, series }, format) {
  const columns = [across, ...series.map(({ name }) => name)];
  const rows = steps.map((name, step) => {
    const cells = series.map(({ values }) => html`<td>${format(values[step])}</td>`);
    return html`<tr><th scope="row">${name}</th>${cells}</tr>`;
  });
  return html`<div class="visually-hidden">
    <table>
      <caption>${label}</caption>
      <thead><tr>${columns.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
      <tbody>${rows}</tbody>
    </table>
  </div>`;
}
