"use strict";
// The report's data: the level's triangles, and the floors that were reached.
const byId = id => document.getElementById(id);
const report = JSON.parse(byId("report").textContent), page = report.page, tileWidth = report.map.tile_width;
const colourOf = name => getComputedStyle(document.documentElement).getPropertyValue("--" + name).trim();
const rgbOf = name => [1, 3, 5].map(at => parseInt(colourOf(name).slice(at, at + 2), 16));
const clamp = (value, low, high) => Math.max(low, Math.min(high, value));
const minus = (a, b) => a.map((value, i) => value - b[i]);
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

// Each triangle is {corners, normal, low, high, object}, where `low` and `high` are corners of the box around it.
function readTriangles(object) {
  const {millimetres, indices} = object, points = [], triangles = [];
  for (let i = 3; i < millimetres.length; ++i) millimetres[i] += millimetres[i - 3];
  for (let i = 1; i < indices.length; ++i) indices[i] += indices[i - 1];
  for (let i = 0; i < millimetres.length; i += 3) points.push(millimetres.slice(i, i + 3).map(value => value / 1000));
  const boxSide = (pick, corners) => [0, 1, 2].map(axis => corners.reduce((most, p) => pick(most, p[axis]), corners[0][axis]));
  for (let i = 0; i < indices.length; i += 3) {
    const corners = [points[indices[i]], points[indices[i + 1]], points[indices[i + 2]]];
    const [u, v] = [minus(corners[1], corners[0]), minus(corners[2], corners[0])];
    const normal = [u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0]];
    const length = Math.hypot(...normal);
    if (length > 0)
      triangles.push({corners, object, normal: normal.map(value => value / length),
                      low: boxSide(Math.min, corners), high: boxSide(Math.max, corners)});
  }
  if (points.length) Object.assign(object, {low: boxSide(Math.min, points), high: boxSide(Math.max, points)});
  return triangles;
}

const triangles = page.objects.flatMap(readTriangles);
const ofKind = (...kinds) => triangles.filter(triangle => kinds.includes(triangle.object.kind));
const solids = ofKind("solid", "platform", "marked"), waters = ofKind("water"), invisibles = ofKind("invisible");

// By square: {x, z, floors}, with each floor {height, hasWayBack, covered}, the lowest first.
const squares = new Map(), heights = {low: report.spawn[1], high: report.spawn[1] + 1};
const [originX, , originZ] = report.spawn.map(value => Math.floor(value / tileWidth));
const keyOf = (x, z) => (x - originX) * 0x8000 + (z - originZ) % 0x4000; // a small integer near the spawn, which is fast
const keyAt = (x, z) => keyOf(Math.floor(x / tileWidth), Math.floor(z / tileWidth));
for (let i = 0; i < page.covered.length; ++i) {
  const [x, z, height, hasWayBack] = report.map.tiles.slice(4 * i, 4 * i + 4);
  if (!squares.has(keyOf(x, z))) squares.set(keyOf(x, z), {x, z, floors: []});
  squares.get(keyOf(x, z)).floors.push({height, hasWayBack, covered: page.covered[i]});
  Object.assign(heights, {low: Math.min(heights.low, height), high: Math.max(heights.high, height)});
}

// The reached floor that a point of a surface belongs to, if any. Feet keep a radius from walls, so it looks that far.
const probes = [[0, 0], [1, 1], [1, -1], [-1, 1], [-1, -1]].map(probe => probe.map(side => side * 1.3 * page.body_radius));
function floorAt(x, y, z, flatness) {
  const tolerance = tileWidth * (0.55 + Math.min(1.2, Math.sqrt(1 - flatness * flatness) / flatness));
  for (const [dx, dz] of probes)
    for (const floor of squares.get(keyAt(x + dx, z + dz))?.floors ?? [])
      if (Math.abs(floor.height - y) < tolerance) return floor;
  return null;
}

const ramp = [[30, 112, 124], [42, 150, 140], [92, 184, 136], [160, 208, 140], [226, 234, 180]];
const rampSteps = Array.from({length: 257}, (_, step) => {
  const along = step / 256 * (ramp.length - 1), stop = Math.min(Math.floor(along), ramp.length - 2);
  return ramp[stop].map((value, i) => value + (ramp[stop + 1][i] - value) * (along - stop));
});
const heightColour = y => rampSteps[Math.round(256 * clamp((y - heights.low) / (heights.high - heights.low), 0, 1))];
