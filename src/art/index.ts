export { animationFor } from '../games/salvage-wars/art/animation/animation-for.ts';
export { complexPicture } from '../games/salvage-wars/art/complex-picture.ts';
export { groundOf } from './ground.ts';
export { missilePicture } from '../games/salvage-wars/art/missile-picture.ts';
export { SIDE_COLOURS, type Theme } from './palette.ts';
export { piecesOf } from '../games/salvage-wars/art/pieces.ts';
export { salvagePicture, sitePicture } from '../games/salvage-wars/art/salvage-picture.ts';
export { paintThumbnail } from './thumbnail.ts';
export { unitPicture } from '../games/salvage-wars/art/unit-picture.ts';
