// Draws triangles through a depth buffer, with no graphics card, so that the page looks the same wherever it is opened.

// A view with no perspective. Depth is metres toward the eye. Angles are radians; yaw 0 looks along -Z.
class Camera {
  constructor(centre, yaw, pitch, scale, width, height) {
    const [sinYaw, cosYaw, sinPitch, cosPitch] = [Math.sin(yaw), Math.cos(yaw), Math.sin(pitch), Math.cos(pitch)];
    Object.assign(this, {centre, scale, width, height, right: [cosYaw, 0, -sinYaw],
                         up: [-sinYaw * sinPitch, cosPitch, -cosYaw * sinPitch],
                         back: [sinYaw * cosPitch, sinPitch, cosYaw * cosPitch]});
  }
  project(point) {
    const way = [point[0] - this.centre[0], point[1] - this.centre[1], point[2] - this.centre[2]];
    return [this.width / 2 + dot(way, this.right) * this.scale, this.height / 2 - dot(way, this.up) * this.scale,
            dot(way, this.back)];
  }
  // One coordinate of the point at the middle of a pixel.
  unproject(axis, column, row, depth) {
    const across = (column + 0.5 - this.width / 2) * this.right[axis] + (this.height / 2 - row - 0.5) * this.up[axis];
    return this.centre[axis] + across / this.scale + depth * this.back[axis];
  }
}

// For each pixel, the nearest of the triangles, and its depth. Whatever is over `lidAt(x, z)` is left out.
function rasterise(camera, list, lidAt) {
  const {width, height} = camera;
  const depths = new Float32Array(width * height).fill(-Infinity), hits = new Int32Array(width * height).fill(-1);
  list.forEach((triangle, number) => {
    const [a, b, c] = triangle.corners.map(corner => camera.project(corner)).sort((p, q) => p[1] - q[1]);
    const area = (b[0] - a[0]) * (c[1] - a[1]) - (c[0] - a[0]) * (b[1] - a[1]);
    if (Math.abs(area) < 1e-6) return;
    const slopeX = ((b[2] - a[2]) * (c[1] - a[1]) - (c[2] - a[2]) * (b[1] - a[1])) / area;
    const slopeY = ((c[2] - a[2]) * (b[0] - a[0]) - (b[2] - a[2]) * (c[0] - a[0])) / area;
    const crossing = (p, q, y) => p[0] + (q[0] - p[0]) * (y - p[1]) / (q[1] - p[1]);
    for (let row = Math.max(0, Math.ceil(a[1] - 0.5)); row < height && row + 0.5 < c[1]; ++row) {
      const y = row + 0.5, long = crossing(a, c, y), short = y < b[1] ? crossing(a, b, y) : crossing(b, c, y);
      const end = Math.min(width, Math.max(long, short) - 0.5);
      for (let column = Math.max(0, Math.ceil(Math.min(long, short) - 0.5)); column < end; ++column) {
        const depth = a[2] + slopeX * (column + 0.5 - a[0]) + slopeY * (y - a[1]), pixel = row * width + column;
        if (depth <= depths[pixel] || camera.unproject(1, column, row, depth) >
            lidAt(camera.unproject(0, column, row, depth), camera.unproject(2, column, row, depth))) continue;
        depths[pixel] = depth;
        hits[pixel] = number;
      }
    }
  });
  return {camera, list, depths, hits};
}

const paints = Object.fromEntries(["void", "unseen", "trap", "platform", "marked", "water", "wall", "invisible"]
                                    .map(name => [name, rgbOf(name)]));
const sun = [-0.42, 0.8, -0.43];

function paintOf(triangle, x, y, z) {
  const steepestFloor = 0.3; // a cosine: planets are walked far round
  if (triangle.object.kind !== "solid") return paints[triangle.object.kind];
  const flatness = Math.abs(triangle.normal[1]), floor = flatness > steepestFloor && floorAt(x, y, z, flatness);
  return !floor ? paints.unseen : floor.hasWayBack ? heightColour(y) : paints.trap;
}

// How much of the sky a pixel sees, judged from the depths around it: dark along outlines, and dim at the feet of things.
function opennessAt({camera, depths}, column, row) {
  const {width, height, scale} = camera, depth = depths[row * width + column];
  let open = 1;
  for (let ring = 0; ring < 3; ++ring) {
    const reach = ring === 0 ? 1 : Math.ceil(clamp(0.22 * ring * tileWidth * scale, 2 * ring, 12 * ring));
    if (column < reach || row < reach || column + reach >= width || row + reach >= height) break;
    for (let step = reach; step <= reach * width; step *= width) { // across, and then down
      // On a plane the two sides cancel out.
      const pixel = row * width + column, hollow = depths[pixel - step] + depths[pixel + step] - 2 * depth;
      if (hollow > 0) open -= (ring === 0 ? 0.3 : 0.05) * Math.min(1, hollow / (0.3 * tileWidth + 2 * reach / scale));
    }
  }
  return open;
}

// Colours a raster, with any water over it. `tintOf(object)` may give an object a colour of its own.
function shade(raster, water, tintOf = () => null) {
  const {camera, list, depths, hits} = raster, image = new ImageData(camera.width, camera.height), bytes = image.data;
  const gridLine = camera.scale * tileWidth > 30 ? 1 / camera.scale : 0; // metres wide, if squares are large enough
  const isOnGrid = at => at - Math.floor(at / tileWidth) * tileWidth < gridLine;
  for (let row = 0, pixel = 0; row < camera.height; ++row) {
    for (let column = 0; column < camera.width; ++column, ++pixel) {
      const triangle = list[hits[pixel]], depth = depths[pixel];
      let paint = paints.void, light = 1;
      if (hits[pixel] >= 0) {
        const x = camera.unproject(0, column, row, depth), z = camera.unproject(2, column, row, depth);
        const facing = Math.sign(dot(triangle.normal, camera.back));
        paint = tintOf(triangle.object) ?? paintOf(triangle, x, camera.unproject(1, column, row, depth), z);
        light = (0.72 + 0.36 * facing * dot(triangle.normal, sun)) * opennessAt(raster, column, row);
        if (gridLine && Math.abs(triangle.normal[1]) > 0.7 && (isOnGrid(x) || isOnGrid(z))) light *= 0.92;
      }
      const under = water ? water.depths[pixel] - depth : 0, wet = under > 0 ? Math.min(0.8, 0.4 + under / 25) : 0;
      for (let i = 0; i < 3; ++i) bytes[4 * pixel + i] = paint[i] * light * (1 - wet) + paints.water[i] * wet;
      bytes[4 * pixel + 3] = 255;
    }
  }
  return image;
}

function strokeTwice(pen, colour, width) {
  Object.assign(pen, {strokeStyle: colourOf("void") + "b0", lineWidth: width + 3, lineJoin: "round", lineCap: "round"}).stroke();
  Object.assign(pen, {strokeStyle: colour, lineWidth: width}).stroke();
}

// Traces those stretches of some lines whose ends both pass a test.
function traceLines(pen, lines, project, isShown) {
  pen.beginPath();
  for (const line of lines ?? [])
    line.forEach((point, i) => pen[i > 0 && isShown(point) && isShown(line[i - 1]) ? "lineTo" : "moveTo"](...project(point)));
}
