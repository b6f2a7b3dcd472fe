// The one shader of the 3D view. Without a graphics card, each further one would delay the first picture.

import { DataTexture, ShaderMaterial, type ShaderMaterialParameters, Vector4 } from "three";
import type { Rgb } from "./colours.ts";

const PALETTE_WIDTH = 1024;

const vertexShader = `
  attribute vec3 rgb;
  attribute float along;
  varying vec3 vRgb, vNormal, vPlace;
  varying float vAlong;
  void main() {
    vRgb = rgb;
    vNormal = normal;
    vAlong = along;
    vPlace = (modelMatrix * vec4(position, 1.0)).xyz;
    gl_Position = projectionMatrix * viewMatrix * vec4(vPlace, 1.0);
  }`;

// A face towards the light has its true colour. A shape without normals shows its facets.
const fragmentShader = `
  uniform vec4 tint;
  uniform float side, shading, laid;
  uniform sampler2D palette;
  varying vec3 vRgb, vNormal, vPlace;
  varying float vAlong;
  void main() {
    vec3 facet = cross(dFdx(vPlace), dFdy(vPlace));
    if (vAlong > laid) discard;
    int point = int(vAlong);
    vec3 own = vAlong < -0.5 ? vRgb : texelFetch(palette, ivec2(point % ${PALETTE_WIDTH}, point / ${PALETTE_WIDTH}), 0).rgb;
    vec3 outwards = dot(vNormal, vNormal) > 0.01 ? vNormal : facet;
    float towardsLight = dot(outwards, vec3(0.25, -0.5, 0.83 * side)) / max(length(outwards), 1e-20);
    gl_FragColor = vec4(own * tint.rgb * (1.0 - shading * (1.0 - towardsLight)), tint.a);
  }`;

/** What all paints of the world that is being drawn share. */
export const SHARED = {
  /** 1 while the light comes from above, and −1 from below. */
  side: { value: 1 },
  /** Beads end at this value of `along`. */
  laid: { value: 0 },
  palette: { value: null as DataTexture | null },
};

/** Holds a colour for each of so many points, as four bytes. */
export function paletteOf(points: number): [DataTexture, Uint8Array] {
  const rows = Math.floor(points / PALETTE_WIDTH) + 1;
  const bytes = new Uint8Array(4 * PALETTE_WIDTH * rows);
  return [new DataTexture(bytes, PALETTE_WIDTH, rows), bytes];
}

/** With no colour, it takes that of the point which the attribute `along` counts, or else the attribute `rgb`. */
export function paintOf(
  [r, g, b]: Rgb = [255, 255, 255],
  { opacity = 1, shading = 0.5, ...options }: ShaderMaterialParameters & { shading?: number } = {},
): ShaderMaterial {
  const tint = { value: new Vector4(r / 255, g / 255, b / 255, opacity) };
  const uniforms = { ...SHARED, tint, shading: { value: shading } };
  const paint = new ShaderMaterial({ vertexShader, fragmentShader, uniforms, transparent: opacity < 1, ...options });
  Object.assign(paint.defaultAttributeValues, { rgb: [1, 1, 1], normal: [0, 0, 0], along: [-1] });
  return paint;
}
