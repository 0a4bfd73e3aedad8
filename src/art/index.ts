export { animationFor } from './animation/animation-for.ts';
export { complexPicture } from './complex-picture.ts';
export { groundOf } from './ground.ts';
export { missilePicture } from './missile-picture.ts';
export { SIDE_COLOURS, type Theme } from './palette.ts';
export { piecesOf } from './pieces.ts';
export { salvagePicture, sitePicture } from './salvage-picture.ts';
export { paintThumbnail } from './thumbnail.ts';
export { unitPicture } from './unit-picture.ts';
