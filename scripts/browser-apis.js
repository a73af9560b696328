// The built-ins and web APIs that a browser in .browserslistrc lacks, by MDN's data, as options for
// ESLint's own rules. The plugins for this either miss methods or need types, which take a minute.
import mdn from '@mdn/browser-compat-data' with { type: 'json' };
import browserslist from 'browserslist';

const { api, javascript } = mdn;

const MDN_NAMES = { ios_saf: 'safari_ios', samsung: 'samsunginternet_android' };

const numberOf = (version) => Number.parseFloat(String(version).replace('≤', ''));

/** The oldest version of each browser. Browserslist gives the newest first. */
const OLDEST = Object.fromEntries(browserslist().map((browser) => browser.split(' ')));

function browsersWithout(feature) {
  return Object.entries(OLDEST).flatMap(([browser, oldest]) => {
    const statements = [feature.__compat?.support[MDN_NAMES[browser] ?? browser] ?? []].flat();
    const hasIt = statements.some(
      ({ version_added, prefix, alternative_name, flags }) =>
        !prefix && !alternative_name && !flags && numberOf(version_added) <= numberOf(oldest),
    );
    return hasIt ? [] : [`${browser} ${oldest}`];
  });
}

const isEverywhere = (feature) => browsersWithout(feature).length === 0;

const messageFor = (feature) =>
  `It is missing from ${browsersWithout(feature).join(', ')}. See docs/develop/pages.md#browsers.`;

/** The type check already refuses what is experimental or no standard. */
const isStandard = ({ __compat }) =>
  __compat?.status?.standard_track && !__compat.status.experimental;

/** MDN also lists events, options and the like, under names with an underscore. */
const membersOf = (owner) =>
  Object.entries(owner).filter(([name]) => /^[a-z\d]+(_static)?$/i.test(name));

const OWNERS = [...Object.entries(api), ...Object.entries(javascript.builtins)];

export const MISSING_GLOBALS = [...OWNERS, ...membersOf(api.Window)]
  .filter(([, feature]) => isStandard(feature) && !isEverywhere(feature))
  .map(([name, feature]) => ({ name, message: messageFor(feature) }));

/** A member of something that is missing can only be reached through what is already refused. */
const MEMBERS = OWNERS.filter(([, owner]) => isEverywhere(owner)).flatMap(([owner, members]) =>
  membersOf(members).map(([name, feature]) => ({ owner, name, feature })),
);

/** Without types, `x.name` is known to be missing only if nothing has a `name` in every browser. */
const SAFE_NAMES = new Set(
  MEMBERS.filter(({ feature }) => isEverywhere(feature)).map(({ name }) => name),
);

/** Our own code has a `share` and a `command` too. Of the plain words, only these are checked. */
const isDistinct = (name) => /[A-Z]|^(inert|popover|with)$/.test(name);

function placeOf({ owner, name }) {
  if (name.endsWith('_static')) return { object: owner, property: name.replace('_static', '') };
  if (isDistinct(name) && !SAFE_NAMES.has(name)) return { property: name };
  const object = ['Document', 'Navigator', 'Window'].includes(owner) ? owner.toLowerCase() : owner;
  return { object, property: name };
}

const missing = MEMBERS.filter(({ feature }) => isStandard(feature) && !isEverywhere(feature)).map(
  (member) => ({ ...placeOf(member), message: messageFor(member.feature) }),
);

export const MISSING_PROPERTIES = [
  ...new Map(missing.map((each) => [`${each.object}.${each.property}`, each])).values(),
];
