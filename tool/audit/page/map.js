// The level from above, and what is marked on it.
const canvas = byId("map"), pen = canvas.getContext("2d"), plan = document.createElement("canvas");
const view = {x: 0, z: 0, scale: 1, lowest: false, cut: Infinity};
let planRaster = null, repaintTimer = 0;
let frame = canvas.getBoundingClientRect(); // kept, since asking for it lays the page out again

const isUnderCut = point => point[1] <= view.cut + 0.01;
const toScreen = ([x, , z]) =>
  [frame.width / 2 + (x - view.x) * view.scale, frame.height / 2 + (z - view.z) * view.scale];
const toWorld = event => [view.x + (event.offsetX - frame.width / 2) / view.scale,
                          view.z + (event.offsetY - frame.height / 2) / view.scale];

// By square, the height over which a roof is lifted off: that of a head, where the floor that is shown has one over it.
// Squares beside those lose theirs too, so that the walls show.
function findLids() {
  const lids = new Map(), rim = new Map();
  for (const [key, {floors}] of squares) {
    const floor = floors.filter(({height}) => height <= view.cut).at(view.lowest ? 0 : -1);
    if (floor) lids.set(key, floor.covered ? floor.height + page.body_height : Infinity);
  }
  for (const [key, {x, z}] of squares) {
    for (let i = 0; i < 9 && lids.has(key); ++i) {
      const beside = keyOf(x + i % 3 - 1, z + Math.floor(i / 3) - 1);
      if (!lids.has(beside)) rim.set(beside, Math.max(rim.get(beside) ?? -Infinity, lids.get(key)));
    }
  }
  return new Map([...rim, ...lids].filter(([, lid]) => lid < view.cut));
}

// An upright triangle has no area from above, so it is drawn as a line, wherever it rises from the floor that is shown.
function drawWalls(image, {camera, depths}, lidAt, list, paint, isInvisible) {
  const {width, height} = camera, leastRise = page.body_height / 2;
  for (const {corners, normal, low, high} of list) {
    if (Math.abs(normal[1]) > 0.2) continue;
    const [a, b] = [[0, 1], [1, 2], [2, 0]].map(ends => ends.map(end => camera.project(corners[end])))
      .reduce((p, q) => Math.hypot(...minus(...p).slice(0, 2)) > Math.hypot(...minus(...q).slice(0, 2)) ? p : q);
    const axis = Math.abs(b[0] - a[0]) > Math.abs(b[1] - a[1]) ? 0 : 1;
    const last = Math.min(Math.max(a[axis], b[axis]), axis ? height : width);
    for (let along = Math.max(0, Math.round(Math.min(a[axis], b[axis]))); along < last; ++along) {
      const beside = Math.round(a[1 - axis] + (b[1 - axis] - a[1 - axis]) * (along + 0.5 - a[axis]) / (b[axis] - a[axis]));
      const column = axis ? beside : along, row = axis ? along : beside, step = axis ? 1 : width, pixel = row * width + column;
      if (!(beside >= 2 && beside < (axis ? width : height) - 2)) continue;
      const floor = Math.min(...[depths[pixel - 2 * step], depths[pixel + step]].filter(Number.isFinite)) + camera.centre[1];
      const lid = lidAt(camera.unproject(0, column, row, 0), camera.unproject(2, column, row, 0));
      const isDrawn = isInvisible ? low[1] < lid && along % 12 < 7
                                  : low[1] < Math.min(lid, floor + page.body_height) && high[1] > floor + leastRise;
      if (isDrawn) for (const at of [pixel - step, pixel]) image.data.set(paint, 4 * at);
    }
  }
}

function paintPlan() {
  const sharpness = 1.5; // pixels drawn for each one of the page's
  const [width, height] = [frame.width, frame.height].map(side => Math.max(1, Math.round(side * sharpness)));
  const camera = new Camera([view.x, heights.low, view.z], 0, Math.PI / 2, view.scale * sharpness, width, height);
  const lids = findLids(), lidAt = lids.size ? (x, z) => lids.get(keyAt(x, z)) ?? view.cut : () => view.cut;
  planRaster = rasterise(camera, solids, lidAt);
  const image = shade(planRaster, waters.length && rasterise(camera, waters, lidAt));
  drawWalls(image, planRaster, lidAt, solids, paints.wall, false);
  drawWalls(image, planRaster, lidAt, invisibles, paints.invisible, true);
  Object.assign(plan, {width, height}).getContext("2d").putImageData(image, 0, 0);
  drawMap();
  canvas.ariaBusy = false;
}

// The last plan is stretched to fit until the view has come to rest.
function changeView(changes) {
  Object.assign(view, changes);
  canvas.ariaBusy = true;
  drawMap();
  clearTimeout(repaintTimer);
  repaintTimer = setTimeout(paintPlan, 150);
}

function drawDots(points, radius, colour, isHollow) {
  pen.beginPath();
  for (const [x, y] of (points ?? []).filter(isUnderCut).map(toScreen)) {
    pen.moveTo(x + radius, y);
    pen.arc(x, y, radius, 0, 2 * Math.PI);
  }
  Object.assign(pen, {fillStyle: colour, strokeStyle: colour, lineWidth: 1.2})[isHollow ? "stroke" : "fill"]();
}

// Each pin takes the nearest free room around its point, and has a line to that. One that finds none is only a dot.
function placePins() {
  const size = 26, rings = 4, corner = canvas.getBoundingClientRect();
  const taken = [...document.querySelectorAll("#floors, #legend")].map(box => box.getBoundingClientRect())
    .map(box => [box.left - corner.left, box.top - corner.top, box.right - corner.left, box.bottom - corner.top]);
  const isInside = (x, y, margin) => x >= margin && y >= margin && x <= frame.width - margin && y <= frame.height - margin;
  const isFree = ([x, y]) => isInside(x, y, size / 2) && taken.every(([left, top, right, bottom]) =>
    x + size / 2 <= left || x - size / 2 >= right || y + size / 2 <= top || y - size / 2 >= bottom);
  const offsets = Array.from({length: 8 * rings}, (_, i) =>
    [Math.sin(i * Math.PI / 4), -Math.cos(i * Math.PI / 4)].map(part => part * size * (1 + Math.floor(i / 8))));
  const mostPins = 150;
  for (const item of items.filter(item => item.pin)) {
    const [x, y] = toScreen(item.at), isShown = isUnderCut(item.at) && isInside(x, y, 0);
    const room = isShown && (taken.length < mostPins || item === chosen) && offsets.map(([dx, dy]) => [x + dx, y + dy]).find(isFree);
    if (item.pin.hidden !== !room) item.pin.hidden = !room;
    if (isShown) drawDots([item.at], 3, item.colour);
    if (!room) continue;
    taken.push([room[0] - size / 2, room[1] - size / 2, room[0] + size / 2, room[1] + size / 2]);
    Object.assign(item.pin.style, {left: room[0] + "px", top: room[1] + "px"});
    pen.beginPath();
    pen.moveTo(x, y);
    pen.lineTo(...room);
    strokeTwice(pen, item.colour, 1.5);
  }
}

function drawMap() {
  Object.assign(canvas, {width: frame.width * devicePixelRatio, height: frame.height * devicePixelRatio});
  pen.scale(devicePixelRatio, devicePixelRatio);
  if (planRaster) {
    const {centre, scale} = planRaster.camera, [x, y] = toScreen(centre);
    const [width, height] = [plan.width, plan.height].map(side => side / scale * view.scale);
    pen.imageSmoothingQuality = "high";
    pen.drawImage(plan, x - width / 2, y - height / 2, width, height);
  }
  const radius = clamp(view.scale * tileWidth / 5, 1.5, 3), side = tileWidth * view.scale * 0.6;
  for (const item of items) {
    pen.fillStyle = item.colour;
    for (const [x, y] of (item.ground ?? []).filter(isUnderCut).map(toScreen)) pen.fillRect(x - side / 2, y - side / 2, side, side);
    if (item.spots?.length) drawDots(item.spots, radius, item.colour);
  }
  if (chosen) drawDots(chosen.beyond, radius, chosen.colour, true);
  traceLines(pen, chosen?.path, toScreen, isUnderCut);
  strokeTwice(pen, colourOf("route"), 2);
  placePins();
}

function drawRuler() {
  const longest = 110 / view.scale, power = 10 ** Math.floor(Math.log10(longest));
  const length = power * [5, 2, 1].find(step => step * power <= longest);
  byId("ruler").style.width = length * view.scale + "px";
  byId("ruler-length").textContent = `${+length.toPrecision(1)} m; -Z is up`;
}

function showPointer(event) {
  if (!planRaster || canvas.ariaBusy === "true") return;
  const [x, z] = toWorld(event), {camera, list, hits, depths} = planRaster;
  const [column, row] = camera.project([x, 0, z]).map(Math.floor), pixel = row * camera.width + column;
  const parts = [`x ${x.toFixed(1)}`, `z ${z.toFixed(1)}`], triangle = list[hits[pixel]];
  if (triangle) parts.splice(1, 0, `y ${(depths[pixel] + camera.centre[1]).toFixed(1)}`);
  if (triangle?.object.name) parts.unshift(triangle.object.name);
  Object.assign(byId("pointer"), {hidden: false, textContent: parts.join(" · ")});
}

// Brings a point into view, if it is cut away or off the map.
function reveal(point) {
  const [x, y] = toScreen(point), margin = 40;
  if (!isUnderCut(point)) setCut(point[1] + page.body_height);
  if (x < margin || y < margin || x > frame.width - margin || y > frame.height - margin)
    changeView({x: point[0], z: point[2]});
}

// At the slider's end nothing is cut.
function setCut(height) {
  const slider = Object.assign(byId("cut"), {value: height}), cuts = Number(slider.value) < Number(slider.max) - 0.01;
  byId("cut-height").textContent = cuts ? metres(Number(slider.value)) : "none";
  changeView({cut: cuts ? Number(slider.value) : Infinity});
}

function openMap() {
  frame = canvas.getBoundingClientRect();
  const [low, high] = page.shown, above = 56, below = byId("legend").offsetHeight + 24; // pixels, for the controls
  view.scale = Math.min(frame.width / (high[0] - low[0]),
                        Math.max(above, frame.height - above - below) / (high[2] - low[2]));
  Object.assign(view, {x: (low[0] + high[0]) / 2, z: (low[2] + high[2]) / 2 + (below - above) / 2 / view.scale});
  Object.assign(byId("cut"), {min: Math.min(low[1], heights.low), max: high[1], value: high[1]});
  canvas.onpointerdown = event => canvas.setPointerCapture(event.pointerId);
  canvas.onpointerleave = () => byId("pointer").hidden = true;
  canvas.onpointermove = event => !event.buttons ? showPointer(event)
    : changeView({x: view.x - event.movementX / view.scale, z: view.z - event.movementY / view.scale});
  canvas.onwheel = event => {
    event.preventDefault();
    const [x, z] = toWorld(event), scale = clamp(view.scale * Math.exp(-event.deltaY / 500), 1e-3, 1e3 / tileWidth);
    changeView({x: x + (view.x - x) * view.scale / scale, z: z + (view.z - z) * view.scale / scale, scale});
    drawRuler();
  };
  for (const id of ["top", "lowest"]) byId(id).onclick = () => {
    for (const other of ["top", "lowest"]) byId(other).ariaPressed = other === id;
    changeView({lowest: id === "lowest"});
  };
  byId("cut").oninput = event => setCut(event.target.value);
  new ResizeObserver(() => {
    const before = frame;
    frame = canvas.getBoundingClientRect();
    if (frame.width !== before.width || frame.height !== before.height) changeView({});
  }).observe(canvas);
  drawRuler();
  paintPlan();
}
