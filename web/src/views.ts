// What to draw, and from where.
import { call, stamped, temporary } from './calls.js';
import { array, object } from './checks.js';
import { alone, get, pass, put } from './fields.js';
import { AmbleFigure, AmbleGait, AmbleScreenPoint, AmbleView, AmbleViewpoint } from './generated/c.js';
import { c } from './runtime.js';
import type { Quat, Vec3 } from './values.js';

/** What to play on a character's model. The first five are weights for as many clips, and sum to 1. */
export interface Gait {
  idle: number;
  walk: number;
  run: number;
  jump: number;
  fall: number;
  /** 0 to 1. Play both the walk and the run at this share of their length. */
  phase: number;
  /** Cycles a second. */
  cadence: number;
}

/** A character as it should be drawn in this frame. */
export interface Figure {
  /** The feet. */
  position: Vec3;
  /** Yaw. */
  facing: number;
  /** Turns the space's forward and up into the model's. */
  rotation: Quat;
  gait: Gait;
  /** How far the frame is from the tick before last to the last, 0 to 1. */
  tickFraction: number;
}

/** A camera as a renderer wants it. */
export interface View {
  eye: Vec3;
  /** A point in the middle of the picture. */
  target: Vec3;
  /** The picture's own directions, of length 1. */
  forward: Vec3;
  right: Vec3;
  up: Vec3;
  /** Turns the space's forward and up into the view's. */
  rotation: Quat;
  /** Degrees from top to bottom. */
  fieldOfView: number;
  /** The furthest that is sure to touch nothing solid. */
  nearPlane: number;
  /** What `projectionMatrix` was made with. */
  farPlane: number;
  /** Fade the character by this, 0 to 1. It is 0 in first person. */
  modelOpacity: number;
  /** Column-major, as WebGL has them: the view looks along -Z, and depth is clipped to -1 to 1. */
  viewMatrix: number[];
  projectionMatrix: number[];
  /** Where the player has turned the view. */
  yaw: number;
  pitch: number;
  /** Multiplies the eye's distance. */
  zoom: number;
}

/** An eye and what it looks at. */
export interface Viewpoint {
  eye: Vec3;
  /** Any point in the middle of the picture. */
  target: Vec3;
  /** Degrees from top to bottom. */
  fieldOfView: number;
  /** Degrees by which the camera leans to its right. */
  roll: number;
}

/** Where a point is in a picture. */
export interface ScreenPoint {
  /** Right from the middle. The edges are at -1 and 1. */
  x: number;
  /** Up from the middle. */
  y: number;
  /** How far ahead of the eye it is. Unless this is positive, the others are 0. */
  depth: number;
}

const matrixLength = 16;

export function readGait(at: number): Gait {
  return {
    idle: get.f32(at, AmbleGait.idle),
    walk: get.f32(at, AmbleGait.walk),
    run: get.f32(at, AmbleGait.run),
    jump: get.f32(at, AmbleGait.jump),
    fall: get.f32(at, AmbleGait.fall),
    phase: get.f32(at, AmbleGait.phase),
    cadence: get.f32(at, AmbleGait.cadence),
  };
}

export function readFigure(at: number): Figure {
  return {
    position: get.position(at, AmbleFigure.position),
    facing: get.f32(at, AmbleFigure.facing),
    rotation: get.quat(at, AmbleFigure.rotation),
    gait: readGait(at + AmbleFigure.gait),
    tickFraction: get.f32(at, AmbleFigure.tick_fraction),
  };
}

export function passFigure(figure: Figure): number {
  const at = stamped(AmbleFigure);
  put.position(at, AmbleFigure.position, object(figure, 'figure').position, 'figure.position');
  put.f32(at, AmbleFigure.facing, figure.facing, 'figure.facing');
  put.quat(at, AmbleFigure.rotation, figure.rotation, 'figure.rotation');
  put.f32(at, AmbleFigure.tick_fraction, figure.tickFraction, 'figure.tickFraction');
  for (const name of ['idle', 'walk', 'run', 'jump', 'fall', 'phase', 'cadence'] as const) {
    put.f32(at + AmbleFigure.gait, AmbleGait[name], object(figure.gait, 'figure.gait')[name], `figure.gait.${name}`);
  }
  return at;
}

export function readView(at: number): View {
  return {
    eye: get.position(at, AmbleView.eye),
    target: get.position(at, AmbleView.target),
    forward: get.vec3(at, AmbleView.forward),
    right: get.vec3(at, AmbleView.right),
    up: get.vec3(at, AmbleView.up),
    rotation: get.quat(at, AmbleView.rotation),
    fieldOfView: get.f32(at, AmbleView.field_of_view),
    nearPlane: get.f32(at, AmbleView.near_plane),
    farPlane: get.f32(at, AmbleView.far_plane),
    modelOpacity: get.f32(at, AmbleView.model_opacity),
    viewMatrix: get.floats(at, AmbleView.view_matrix, matrixLength),
    projectionMatrix: get.floats(at, AmbleView.projection_matrix, matrixLength),
    yaw: get.f32(at, AmbleView.yaw),
    pitch: get.f32(at, AmbleView.pitch),
    zoom: get.f32(at, AmbleView.zoom),
  };
}

/** Passes the parts that say what a view shows: its place, its directions and its lens. */
export function passView(view: View): number {
  const at = stamped(AmbleView);
  object(view, 'view');
  for (const name of ['eye', 'target'] as const) put.position(at, AmbleView[name], view[name], `view.${name}`);
  for (const name of ['forward', 'right', 'up'] as const) put.vec3(at, AmbleView[name], view[name], `view.${name}`);
  put.f32(at, AmbleView.field_of_view, view.fieldOfView, 'view.fieldOfView');
  put.f32(at, AmbleView.near_plane, view.nearPlane, 'view.nearPlane');
  put.f32(at, AmbleView.far_plane, view.farPlane, 'view.farPlane');
  const projection = array(view.projectionMatrix, 'view.projectionMatrix');
  for (let index = 0; index < matrixLength; index++) {
    const element = at + AmbleView.projection_matrix + index * Float32Array.BYTES_PER_ELEMENT;
    put.f32(element, alone, projection[index], 'each of view.projectionMatrix');
  }
  return at;
}

export function readViewpoint(at: number): Viewpoint {
  return {
    eye: get.position(at, AmbleViewpoint.eye),
    target: get.position(at, AmbleViewpoint.target),
    fieldOfView: get.f32(at, AmbleViewpoint.field_of_view),
    roll: get.f32(at, AmbleViewpoint.roll),
  };
}

/** Where a view shows a point: for a label or a marker. */
export function screenPoint(view: View, point: Vec3): ScreenPoint {
  return call(() => {
    const at = temporary(AmbleScreenPoint.sizeof);
    c.amble_screen_point(at, passView(view), pass.position(point, 'point'));
    const { x, y, depth } = AmbleScreenPoint;
    return { x: get.f32(at, x), y: get.f32(at, y), depth: get.f32(at, depth) };
  });
}
