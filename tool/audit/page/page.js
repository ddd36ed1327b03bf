// The list of findings, and the legend. Whatever comes from the level goes in as text, never as markup.
const whole = number => Math.round(number).toLocaleString("en");
const metres = number => number.toFixed(1) + "\u00a0m";

function add(parent, tag, text = "", className = "") {
  return parent.appendChild(Object.assign(document.createElement(tag), {textContent: text, className}));
}

const listed = (list, extras) => list.map((item, i) => ({...item, ...extras(item, i)}));
const groups = {
  "Findings, the easiest first": listed(report.findings, (item, i) => ({label: i + 1, mark: item.kind, isPictured: true})),
  [`Since ${report.comparison?.with}`]:
    listed(page.changes, item => ({label: item.loss ? "−" : "+", mark: item.loss ? "lost" : "gained"})),
  "Accepted": listed(report.accepted, () => ({label: "~", mark: "accepted"})),
  "Goals reached": listed(report.reached, item => ({title: item.name, label: "✓", mark: "reached"})),
};
const items = [{title: "Spawn", at: report.spawn, label: "S", mark: "route"}, ...Object.values(groups).flat()];
const markColours = new Map([...new Set(items.map(item => item.mark))].map(mark => [mark, colourOf(mark)]));
for (const item of items) item.colour = markColours.get(item.mark);
let chosen = null;

// A fall goes on for 20 m, and its start says enough.
for (const line of items.filter(item => item.kind === "fall").map(item => item.path?.at(-1) ?? [])) {
  const top = line.findLastIndex((point, i) => i === 0 || line[i - 1][1] - point[1] < 0.01);
  const lowest = Math.min(heights.low, line[top]?.[1]) - page.body_height;
  line.length = line.findLastIndex((point, i) => i <= top + 1 || point[1] > lowest) + 1;
}

function choose(item) {
  if (item.list && !item.card) addCard(item);
  for (const [one, isChosen] of [[chosen, false], [item, true]])
    for (const element of [one?.card, one?.pin]) if (element) element.ariaCurrent = isChosen;
  chosen = item;
  if (item.at) reveal(item.at);
  drawMap();
}

// A picture takes a moment, so each is painted as it is scrolled to.
const pictureOwners = new Map(), pictureWatcher = new IntersectionObserver(entries => {
  for (const {target} of entries.filter(entry => entry.isIntersecting)) {
    pictureWatcher.unobserve(target);
    setTimeout(() => paintPicture(pictureOwners.get(target)));
  }
});

function addCard(item) {
  const card = item.card = add(item.list, "article"), head = add(card, "header");
  Object.assign(card, {tabIndex: 0, onclick: () => choose(item), onkeydown: ({key}) => key === "Enter" && choose(item)});
  card.style.setProperty("--colour", item.colour);
  add(head, "i", item.label);
  add(head, "b", item.title);
  if (item.new) add(head, "em", "new", "new");
  if (item.ease) add(head, "em", item.ease);
  if (item.summary) add(card, "p", item.summary);
  if (!item.at) return;
  const more = document.createElement("section"); // shown once the card is chosen
  item.picture = Object.assign(add(item.isPictured ? card : more, "canvas"), {role: "img", ariaLabel: item.title, ariaBusy: true});
  pictureOwners.set(item.picture, item);
  pictureWatcher.observe(item.picture);
  card.append(more);
  const steps = item.steps && add(more, "ol");
  for (const step of item.steps ?? []) add(steps, "li", step);
  add(more, "p", "At " + item.at.map(number => number.toFixed(1)).join(", "), "note");
  if (!item.script) return;
  if (!item.reproduced) add(more, "p", "A prop, an enemy or the engine throws this script off its course.", "caution");
  add(add(more, "p", `Watch it (${item.seconds.toFixed(1)} s):`, "note"), "code",
      `amble play ${page.arguments} --input ${page.folder}/${item.script}`);
}

// A level may have thousands of pickups, so a long list is shown a part at a time.
function addList(heading, group) {
  const part = 100;
  add(byId("lists"), "h2", heading);
  const list = add(byId("lists"), "div"), more = add(byId("lists"), "button");
  for (const item of group) item.list = list;
  more.onclick = () => {
    group.filter(item => !item.card).slice(0, part).forEach(addCard);
    const left = group.filter(item => !item.card).length;
    Object.assign(more, {hidden: !left, textContent: `Show more of the other ${whole(left)}`});
  };
  more.onclick();
}

function addPin(item) {
  item.pin = Object.assign(add(byId("pins"), "button", item.label), {hidden: true, title: item.title, onclick: () => {
    choose(item);
    item.card?.scrollIntoView({block: "nearest"});
  }});
  item.pin.style.setProperty("--colour", item.colour);
}

function fillFigures() {
  const count = report.findings.length, hours = page.played / 3600, {area, water_area, floor_area} = report.coverage;
  const fresh = report.comparison ? `, ${report.findings.filter(item => item.new).length || "none"} new` : "";
  document.title = byId("level").textContent = report.level.split("/").pop();
  byId("outcome").textContent = `${count || "No"} finding${count === 1 ? "" : "s"}${count ? fresh : ""}`;
  byId("outcome").style.color = colourOf(count ? "fall" : report.search.settled ? "reached" : "trap");
  // Whole squares count, and so do floors that are wound face down, so more can be reached than was measured.
  const besides = water_area ? `, and ${whole(water_area)} m² of water`
    : floor_area < area ? "" : `, of ${whole(floor_area)} m² of floors and roofs`;
  const goals = report.reached.length + items.filter(item => item.kind === "unreached").length;
  for (const [figure, meaning] of [
    [whole(area) + " m²", "reached" + besides],
    [hours < 1 ? whole(hours * 60) + " min" : hours.toFixed(1) + " h", `of play, in ${page.seconds.toFixed(1)} s`],
    [`${report.reached.length} of ${goals}`, "pickups and goals reached"]].slice(0, goals ? 3 : 2)) {
    const box = add(byId("figures"), "div");
    add(box, "dt", figure);
    add(box, "dd", meaning);
  }
  const {speed, leap, climb} = report.abilities;
  byId("verdict").textContent = `The player runs at ${speed.toFixed(1)} m/s, leaps ${metres(leap)} and climbs ${metres(climb)}. ` +
    page.verdict + (page.left_out ? " It left out props and enemies." : "");
}

// Only what this report draws: [whether it does, the swatch's shape, its colour, what it means].
function fillLegend() {
  const has = kind => page.objects.some(object => object.kind === kind), any = test => items.some(test);
  const pins = {route: "spawn", fall: "fall", trap: "trap", stuck: "stuck", unreached: "goal not reached",
                reached: "goal reached", accepted: "accepted", lost: "lost", gained: "gained or mended"};
  const isPictured = any(item => item.kind && item.kind !== "unreached");
  for (const [isDrawn, shape, colour, meaning] of [
    [true, "area", "unseen", "not reached"],
    [[...squares.values()].some(({floors}) => floors.some(floor => !floor.hasWayBack)), "area", "trap", "no way back"],
    [true, "area", "void", "nothing"],
    [has("water"), "area", "water", "water"],
    [has("platform"), "area", "platform", "platform, at its start"],
    [has("marked"), "area", "marked", "ladder, ice, belt, spring or one-way"],
    [true, "wall", "wall", "wall"],
    [has("invisible"), "dashed", "invisible", "invisible wall"],
    [any(item => item.path?.length), "line", "route", "route"],
    ...Object.entries(pins).map(([mark, meaning]) => [markColours.has(mark), "pin", mark, meaning]),
    [any(item => item.ground), "square", "quiet", "ground lost or gained"],
    [any(item => item.spots?.length), "dot", "quiet", "wherever it can happen"],
    [any(item => item.beyond?.length), "ring", "quiet", "what it leads to"],
    [isPictured, "area", "culprit", "object named"],
    [isPictured, "dashed", "route", "route, hidden"],
    [any(item => item.kind), "player", "quiet", "player, to scale"]]) {
    if (!isDrawn) continue;
    const entry = add(byId("legend"), "span");
    add(entry, "i", "", "swatch " + shape).style.setProperty("--colour", colourOf(colour));
    entry.append(meaning);
  }
  byId("low").textContent = "reached, from " + metres(heights.low);
  byId("high").textContent = metres(heights.high);
  byId("ramp").style.background = `linear-gradient(to right, ${ramp.map(colour => `rgb(${colour})`)})`;
}

fillFigures();
fillLegend();
for (const [heading, group] of Object.entries(groups)) if (group.length) addList(heading, group);
items.filter(item => item.at).forEach(addPin);
openMap();
if (report.findings.length) choose(items.find(item => item.new) ?? items[1]);
