"use strict";
// Whatever comes from the level goes in as text, never as markup.
const byId = id => document.getElementById(id);
const report = JSON.parse(byId("report").textContent), page = report.page, tileWidth = report.map.tile_width;
const colourOf = name => getComputedStyle(document.documentElement).getPropertyValue("--" + name).trim();
const whole = number => Math.round(number).toLocaleString("en");
const metres = number => number.toFixed(1) + " m";

function add(parent, tag, text = "", className = "") {
  return parent.appendChild(Object.assign(document.createElement(tag), {textContent: text, className}));
}

// ---- The lists

const titles = {fall: "Fall", trap: "Trap", stuck: "Stuck", unreached: "Not reached"};
const titleOf = finding => titles[finding.kind] + (finding.name ? ": " + finding.name : "");
const groups = {
  "Findings": report.findings.map((item, i) => ({...item, title: titleOf(item), label: i + 1, colour: colourOf(item.kind)})),
  "Accepted": report.accepted.map(item => ({...item, title: titleOf(item), label: "–", colour: colourOf("accepted")})),
  "Goals reached": report.reached.map(item => ({...item, title: item.name, label: "✓", colour: colourOf("reached")})),
};
const items = Object.values(groups).flat();
let chosen = null;

function choose(item) {
  chosen = item;
  for (const other of items) other.card.classList.toggle("chosen", other === item);
  draw();
}

function addCard(item, open) {
  const card = item.card = add(byId("lists"), "details"), head = add(card, "summary");
  card.open = open;
  card.style.setProperty("--colour", item.colour);
  add(head, "i", item.label);
  add(head, "b", item.title);
  add(head, "span", item.at.map(number => number.toFixed(1)).join(", "));
  head.onclick = event => {
    if (card.open && chosen !== item) event.preventDefault();
    choose(item);
  };
  if (item.summary) add(card, "p", item.summary);
  if (!item.script) return;
  if (!item.reproduced) add(card, "p", "A prop, an enemy or the engine throws this script off its course.", "caution");
  add(add(card, "p", `Watch it (${item.seconds.toFixed(1)} s):`, "note"), "code",
      `amble play ${page.arguments} --input ${page.folder}/${item.script}`);
}

function fillPanel() {
  const count = report.findings.length, hours = page.played / 3600;
  // Whole squares count, and so do floors that are wound face down, so more can be reached than was measured.
  const floors = report.coverage.floor_area;
  const outOf = floors < report.coverage.area ? "" : `, of ${whole(floors)} m² of floors and roofs`;
  document.title = byId("level").textContent = report.level.split("/").pop();
  byId("outcome").textContent = `${count || "No"} finding${count === 1 ? "" : "s"}`;
  byId("outcome").style.color = colourOf(count ? "fall" : report.search.settled ? "reached" : "trap");
  const goals = report.reached.length + items.filter(item => item.kind === "unreached").length;
  for (const [figure, meaning] of [
    [whole(report.coverage.area) + " m²", "reached" + outOf],
    [hours < 1 ? whole(hours * 60) + " min" : hours.toFixed(1) + " h", `of play, searched in ${page.seconds.toFixed(1)} s`],
    [`${report.reached.length} of ${goals}`, "pickups and goals reached"]]) {
    const box = add(byId("figures"), "div");
    add(box, "dt", figure);
    add(box, "dd", meaning);
  }
  byId("verdict").textContent = page.verdict + (page.left_out ? " It left out props and enemies." : "");
  for (const [heading, group] of Object.entries(groups)) {
    if (group.length) add(byId("lists"), "h2", heading);
    for (const item of group) addCard(item, heading === "Findings");
  }
}

// ---- The map

const squares = new Map(), keyOf = (x, z) => x + "," + z;
const bounds = {left: Infinity, right: -Infinity, top: Infinity, bottom: -Infinity, low: Infinity, high: -Infinity};
const ramp = [[42, 84, 140], [42, 138, 156], [88, 179, 148], [176, 214, 146], [247, 243, 205]];
const picture = document.createElement("canvas"), canvas = byId("map"), pen = canvas.getContext("2d");
const view = {x: 0, z: 0, scale: 1, lowest: false};

function readTiles(numbers, reached) {
  for (let i = 0; i < numbers.length; i += 4) {
    const [x, z, height, homeward] = numbers.slice(i, i + 4), key = keyOf(x, z);
    if (!squares.has(key)) squares.set(key, {x, z, reached, floors: []});
    squares.get(key).floors.push({height, homeward});
    Object.assign(bounds, {left: Math.min(bounds.left, x), right: Math.max(bounds.right, x + 1),
                           top: Math.min(bounds.top, z), bottom: Math.max(bounds.bottom, z + 1)});
    if (reached) Object.assign(bounds, {low: Math.min(bounds.low, height), high: Math.max(bounds.high, height)});
  }
}

function heightColour(height) {
  const along = (height - bounds.low) / (bounds.high - bounds.low) * (ramp.length - 1);
  const stop = Math.min(Math.floor(along), ramp.length - 2);
  return ramp[stop].map((value, i) => value + (ramp[stop + 1][i] - value) * (along - stop));
}

// Draws the chosen floor of each square once, lit from the north-west, with a line wherever the height jumps.
function paintPicture() {
  const across = bounds.right - bounds.left, down = bounds.bottom - bounds.top, cut = Number(byId("cut").value);
  const size = Math.max(2, Math.min(24, Math.floor(2400 / Math.max(across, down)))), rim = Math.max(1, size >> 3);
  const brush = Object.assign(picture, {width: across * size, height: down * size}).getContext("2d");
  byId("cut-height").textContent = metres(cut);
  for (const square of squares.values())
    square.shown = square.floors.filter(floor => !square.reached || floor.height <= cut + 0.01).at(view.lowest ? 0 : -1);
  for (const {x, z, reached, floors, shown} of squares.values()) {
    if (!shown) continue;
    const rise = (dx, dz) => (shown.height - (squares.get(keyOf(x + dx, z + dz))?.shown ?? shown).height) / tileWidth;
    const light = 1 + Math.max(-0.3, Math.min(0.18, (rise(-1, 0) + rise(0, -1)) * 0.22));
    const colour = !reached ? [44, 53, 68] : shown.homeward ? heightColour(shown.height) : [255, 173, 66];
    const left = (x - bounds.left) * size, top = (z - bounds.top) * size;
    brush.fillStyle = `rgb(${colour.map(value => value * light)})`;
    brush.fillRect(left, top, size, size);
    brush.fillStyle = "#0e131b99";
    if (Math.abs(rise(-1, 0)) > 1) brush.fillRect(left, top, rim, size);
    if (Math.abs(rise(0, -1)) > 1) brush.fillRect(left, top, size, rim);
    if (floors.at(-1).height - floors[0].height > 1) brush.fillRect(left + size * 0.4, top + size * 0.4, size / 4, size / 4);
  }
  draw();
}

const toScreen = ([x, , z]) =>
  [canvas.clientWidth / 2 + (x - view.x) * view.scale, canvas.clientHeight / 2 + (z - view.z) * view.scale];
const toWorld = event => [view.x + (event.offsetX - canvas.clientWidth / 2) / view.scale,
                          view.z + (event.offsetY - canvas.clientHeight / 2) / view.scale];

function disc(point, radius, colour) {
  pen.beginPath();
  pen.arc(...toScreen(point), radius, 0, 2 * Math.PI);
  pen.fillStyle = colour;
  pen.fill();
}

// A pin stands over its point, so as not to hide it.
function pin(point, label, colour, radius) {
  const [x, y] = toScreen(point), middle = y - 1.7 * radius;
  pen.beginPath();
  pen.arc(x, middle, radius, 0.8 * Math.PI, 0.2 * Math.PI);
  pen.lineTo(x, y);
  pen.closePath();
  Object.assign(pen, {fillStyle: colour, strokeStyle: "#0e131b", lineWidth: 3, textAlign: "center",
                      font: `700 ${radius * 1.1}px system-ui, sans-serif`});
  pen.stroke();
  pen.fill();
  pen.fillStyle = "#0e131b";
  pen.fillText(label, x, middle + 0.4 * radius);
}

function drawPath(path) {
  pen.beginPath();
  for (const point of path) pen.lineTo(...toScreen(point));
  for (const [strokeStyle, lineWidth] of [["#0e131baa", 5], ["#fff", 2]]) Object.assign(pen, {strokeStyle, lineWidth}).stroke();
}

function drawRuler() {
  const length = 10 ** Math.floor(Math.log10(200 / view.scale)), right = canvas.clientWidth - 20, y = canvas.clientHeight - 20;
  Object.assign(pen, {fillStyle: colourOf("quiet"), textAlign: "right", font: "12px system-ui, sans-serif"});
  pen.fillRect(right - length * view.scale, y, length * view.scale, 2);
  pen.fillText(`${length} m, -Z up`, right, y - 6);
}

function draw() {
  Object.assign(canvas, {width: canvas.clientWidth * devicePixelRatio, height: canvas.clientHeight * devicePixelRatio});
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.lineJoin = pen.lineCap = "round";
  const tile = tileWidth * view.scale, across = (bounds.right - bounds.left) * tile;
  pen.imageSmoothingEnabled = across < picture.width;
  pen.drawImage(picture, ...toScreen([bounds.left * tileWidth, 0, bounds.top * tileWidth]), across,
                (bounds.bottom - bounds.top) * tile);
  for (const item of items)
    if (item.kind !== "trap") for (const spot of item.spots ?? []) disc(spot, Math.max(2, view.scale / 4), item.colour);
  if (chosen?.path) drawPath(chosen.path);
  pin(report.spawn, "S", "#fff", 10);
  for (const item of [...items].reverse().concat(chosen ?? []))
    pin(item.at, item.label, item.colour, item === chosen ? 15 : item.kind ? 12 : 9);
  drawRuler();
}

function listen() {
  let dragged = false;
  canvas.onpointerdown = () => dragged = false;
  canvas.onpointerleave = () => byId("pointer").hidden = true;
  canvas.onpointermove = event => {
    const [x, z] = toWorld(event), square = squares.get(keyOf(Math.floor(x / tileWidth), Math.floor(z / tileWidth)));
    const heights = square?.reached ? "y " + square.floors.map(floor => floor.height.toFixed(1)).join(", ") : "not reached";
    Object.assign(byId("pointer"), {hidden: false, textContent: `x ${x.toFixed(1)} · z ${z.toFixed(1)} · ${heights}`});
    if (!event.buttons) return;
    dragged = true;
    view.x -= event.movementX / view.scale;
    view.z -= event.movementY / view.scale;
    draw();
  };
  canvas.onwheel = event => {
    event.preventDefault();
    const [x, z] = toWorld(event), factor = Math.exp(-event.deltaY / 500);
    Object.assign(view, {x: x + (view.x - x) / factor, z: z + (view.z - z) / factor, scale: view.scale * factor});
    draw();
  };
  canvas.onclick = event => {
    const item = items.find(({at}) => Math.hypot(toScreen(at)[0] - event.offsetX, toScreen(at)[1] - 18 - event.offsetY) < 18);
    if (dragged || !item) return;
    item.card.open = true;
    item.card.scrollIntoView({block: "nearest"});
    choose(item);
  };
  for (const id of ["top", "lowest"]) byId(id).onclick = () => {
    view.lowest = id === "lowest";
    byId("top").setAttribute("aria-pressed", !view.lowest);
    byId("lowest").setAttribute("aria-pressed", view.lowest);
    paintPicture();
  };
  byId("cut").oninput = paintPicture;
  onresize = draw;
}

function fitView() {
  const margin = 130; // pixels, for the controls
  view.x = (bounds.left + bounds.right) / 2 * tileWidth;
  view.z = (bounds.top + bounds.bottom) / 2 * tileWidth;
  view.scale = Math.min(canvas.clientWidth / (bounds.right - bounds.left + 4),
                        Math.max(margin, canvas.clientHeight - margin) / (bounds.bottom - bounds.top)) / tileWidth;
}

fillPanel();
readTiles(report.map.tiles, true);
readTiles(report.map.backdrop, false);
if (!squares.size) readTiles([Math.floor(report.spawn[0] / tileWidth), Math.floor(report.spawn[2] / tileWidth), 0, 1], false);
if (bounds.low > bounds.high) bounds.low = bounds.high = report.spawn[1];
bounds.high = Math.max(bounds.high, bounds.low + 1);
Object.assign(byId("cut"), {min: bounds.low, max: bounds.high, value: bounds.high});
byId("low").textContent = metres(bounds.low);
byId("high").textContent = metres(bounds.high);
byId("ramp").style.background = `linear-gradient(to right, ${ramp.map(colour => `rgb(${colour})`)})`;
fitView();
listen();
paintPicture();
if (report.findings.length) choose(items[0]);
