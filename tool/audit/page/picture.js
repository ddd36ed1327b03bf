// A close view of one cause, with its route.
const pictureSize = [392, 200]; // in the page's pixels

// Those of a finding's objects that are small enough to be the thing to move, and are really there: names may repeat.
function culpritsOf(item) {
  const widest = 12 * tileWidth, reach = 2 * tileWidth, isGap = item.title.startsWith("Gap");
  return page.objects.filter(({name, low, high}) => low && item.objects?.slice(0, isGap ? 2 : 1).includes(name) &&
    (isGap ? item.objects.length > 1 : Math.max(...minus(high, low)) < widest) &&
    item.at.every((value, axis) => value > low[axis] - reach && value < high[axis] + reach));
}

function isVisible({camera, depths}, point) {
  const [x, y, depth] = camera.project([point[0], point[1] + page.body_radius, point[2]]);
  return !(depths[Math.floor(y) * camera.width + Math.floor(x)] > depth + page.body_radius && x >= 0 && x < camera.width);
}

// Tries small pictures from all round, and takes the one that hides least of the route and of the objects named,
// and sees the move from behind and to one side.
function chooseAngles(item, centre, reach, near, lid, culprits) {
  const [width, height] = pictureSize.map(side => side / 4), end = item.leads_to ?? item.at;
  const route = (item.path ?? []).flat().filter(point => Math.hypot(...minus(point, centre)) < reach);
  const move = minus(route.at(-1) ?? end, route[0] ?? item.at).with(1, 0), length = Math.hypot(...move) || 1;
  let best = {score: -Infinity};
  for (const pitch of [0.55, 0.95]) {
    for (let turn = 0; turn < 8; ++turn) {
      const yaw = (turn + 0.6) * Math.PI / 4, camera = new Camera(centre, yaw, pitch, width / 2 / reach, width, height);
      const raster = rasterise(camera, near, () => lid);
      const named = raster.hits.reduce((count, hit) => count + culprits.includes(near[hit]?.object), 0) / camera.scale ** 2; // m²
      const score = Math.min(1, named / tileWidth ** 2 / 2) + isVisible(raster, item.at) + isVisible(raster, end) / 2 - pitch / 2 +
        route.filter(point => isVisible(raster, point)).length / (route.length || 1) +
        0.15 * (Math.abs(dot(move, camera.right)) - dot(move, camera.back)) / length;
      if (score > best.score) best = {score, yaw, pitch};
    }
  }
  return best;
}

function drawPlayer(brush, camera, feet) {
  brush.beginPath();
  for (const height of [page.body_radius, page.body_height - page.body_radius])
    brush.lineTo(...camera.project([feet[0], feet[1] + height, feet[2]]).slice(0, 2));
  Object.assign(brush, {strokeStyle: colourOf("route") + "90", lineCap: "round", lineWidth: 2 * page.body_radius * camera.scale}).stroke();
}

function drawArrowhead(brush, [from, to]) {
  const angle = Math.atan2(to[1] - from[1], to[0] - from[0]), length = 18;
  brush.beginPath();
  for (const side of [-0.5, null, 0.5])
    brush.lineTo(...side === null ? to : [to[0] - length * Math.cos(angle + side), to[1] - length * Math.sin(angle + side)]);
  strokeTwice(brush, colourOf("route"), 4);
}

function drawRoute(brush, raster, item, isNear) {
  const project = point => raster.camera.project([point[0], point[1] + page.body_radius / 2, point[2]]).slice(0, 2);
  traceLines(brush, item.path, project, isNear);
  brush.setLineDash([4, 9]);
  Object.assign(brush, {strokeStyle: colourOf("route") + "b0", lineWidth: 3}).stroke();
  brush.setLineDash([]);
  const isSeen = point => isNear(point) && isVisible(raster, point);
  traceLines(brush, item.path, project, isSeen);
  strokeTwice(brush, colourOf("route"), 4);
  const margin = 24, {width, height} = raster.camera, line = item.path?.at(-1) ?? [];
  const isFramed = ([x, y]) => x > margin && y > margin && x < width - margin && y < height - margin;
  const last = line.findLastIndex(point => isSeen(point) && isFramed(project(point)));
  if (last > 0) drawArrowhead(brush, line.slice(last - 1, last + 1).map(project));
}

function paintPicture(item) {
  const sharpness = 2, [width, height] = pictureSize.map(side => side * sharpness), end = item.leads_to ?? item.at;
  const apart = Math.min(Math.hypot(...minus(end, item.at)), 12 * tileWidth), reach = 4.5 * tileWidth + apart * 0.9;
  const centre = item.at.map((value, axis) => apart < 12 * tileWidth ? (value + end[axis]) / 2 : value);
  centre[1] += page.body_height / 4;
  const isNear = (low, high = low) => centre.every((value, axis) => low[axis] < value + 2 * reach && high[axis] > value - 2 * reach);
  const nearOf = list => list.filter(({low, high}) => isNear(low, high));
  // A roof is lifted off just over the head, and in the open only what towers over the scene.
  const isIndoors = [item.at, end].some(([x, y, z]) => floorAt(x, y, z, 1)?.covered);
  const lid = Math.max(item.at[1], end[1]) + page.body_height * (isIndoors ? 1 : 3), near = nearOf(solids);
  const culprits = culpritsOf(item), {yaw, pitch} = chooseAngles(item, centre, reach, near, lid, culprits);
  const camera = new Camera(centre, yaw, pitch, width / 2 / reach, width, height), raster = rasterise(camera, near, () => lid);
  const tint = rgbOf("culprit");
  const brush = Object.assign(item.picture, {width, height}).getContext("2d");
  brush.putImageData(shade(raster, waters.length && rasterise(camera, nearOf(waters), () => lid),
                           object => culprits.includes(object) ? tint : null), 0, 0);
  brush.fillStyle = item.colour;
  for (const spot of [...item.spots ?? [], ...item.ground ?? [], item.at].filter(spot => isNear(spot) && isVisible(raster, spot))) {
    brush.beginPath();
    brush.arc(...camera.project(spot).slice(0, 2), spot === item.at ? 8 : 4, 0, 2 * Math.PI);
    brush.fill();
  }
  if (item.kind) drawPlayer(brush, camera, item.kind === "unreached" ? end : item.at);
  drawRoute(brush, raster, item, isNear);
  item.picture.ariaBusy = false;
}
