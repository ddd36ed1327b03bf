import type { PerspectiveCamera } from 'three';
import type { View } from '../index.js';

/** Gives a camera the place and the lens of a view. Its aspect and its far plane stay, and no parent may move it. */
export function placeCamera(camera: PerspectiveCamera, view: View): void {
  camera.position.copy(view.eye);
  camera.quaternion.copy(view.rotation);
  camera.fov = view.fieldOfView;
  camera.near = view.nearPlane;
  camera.updateProjectionMatrix();
  camera.updateMatrixWorld();
}
