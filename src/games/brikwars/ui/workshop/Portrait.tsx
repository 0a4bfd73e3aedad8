import { memo, type ReactNode } from 'react';
import { INK } from '../../../../art/palette.ts';
import { DOT } from '../../art/camera.ts';
import { drawingKey, drawingOf, type Pose } from '../../art/drawing-of.ts';
import type { Design } from '../../rules/design/design.ts';

interface Props {
  readonly design: Design;
  readonly pose?: Pose;
  /** Its width and height in pixels. Without it, the picture fills what holds it. */
  readonly size?: number;
}

/** A small model is not blown up beyond this many dots across, so that it looks small beside a large one. */
const LEAST_DOTS = 7;

function Picture({ design, pose, size }: Props & { readonly drawn: string }): ReactNode {
  const { patches, silhouette, bounds } = drawingOf(design, pose);
  const side = Math.max(bounds.width, bounds.height, LEAST_DOTS * DOT) * 1.06;
  const [x, y] = [bounds.x + (bounds.width - side) / 2, bounds.y + (bounds.height - side) / 2];
  return (
    <svg
      className="portrait"
      viewBox={`${x} ${y} ${side} ${side}`}
      width={size ?? '100%'}
      height={size ?? '100%'}
      strokeLinejoin="round"
      strokeWidth={side / 380}
      aria-hidden="true"
    >
      <path d={silhouette} stroke={INK} strokeWidth={side / 70} />
      {patches.map(({ path, fill, edge }, n) => (
        <path key={n} d={path} fill={fill} stroke={edge} />
      ))}
    </svg>
  );
}

const KeptPicture = memo(Picture, (last, next) => last.drawn === next.drawn && last.size === next.size);

/** A design in bricks. It is decoration: say in words what it shows. */
export const Portrait: (props: Props) => ReactNode = memo(function Portrait(props: Props) {
  return <KeptPicture {...props} drawn={drawingKey(props.design, props.pose)} />;
});
