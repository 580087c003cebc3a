// Coasts from Natural Earth's 1:10m land, which is in the public domain, by way of world-atlas.
import { geoAzimuthalEquidistant, geoContains } from 'd3-geo';
import type { FeatureCollection, MultiPolygon } from 'geojson';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { feature } from 'topojson-client';
import type { Topology } from 'topojson-specification';
import { packCoast, REAL_COASTS, type PackedCoast, type RealCoast } from '#state/real-coast.ts';

const EARTH_RADIUS_KM = 6371;

let shores: [number, number][][] | undefined;

function everyShore(): [number, number][][] {
  const file = createRequire(`${process.cwd()}/`).resolve('world-atlas/land-10m.json');
  const world = JSON.parse(readFileSync(file, 'utf8')) as Topology;
  const { features } = feature(world, world.objects.land!) as FeatureCollection<MultiPolygon>;
  return features.flatMap(({ geometry }) =>
    geometry.coordinates.map(([shore]) => shore as [number, number][]),
  );
}

/** In kilometres, projected about its own middle: distances are then true to 2% even in Australia. */
export function realCoast(name: RealCoast): PackedCoast {
  const [longitude, latitude] = REAL_COASTS[name].inside;
  shores ??= everyShore();
  // Some slivers in the data are wound backwards, and so "contain" the globe. A true shore is long.
  const shore = shores.find(
    (ring) =>
      ring.length > 1000 &&
      geoContains({ type: 'Polygon', coordinates: [ring] }, [longitude, latitude]),
  );
  if (!shore) throw new Error(`world-atlas has no shore round ${name}`);
  const project = geoAzimuthalEquidistant()
    .rotate([-longitude, -latitude])
    .scale(EARTH_RADIUS_KM)
    .translate([0, 0]);
  return packCoast(shore.slice(0, -1).map((place) => project(place)!));
}
