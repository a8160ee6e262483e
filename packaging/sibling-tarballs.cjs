/**
 * The @itemcast names are not ours on any registry, so npm must never look for them there. Each tarball names
 * the tarballs beside it instead, which also lets one be installed alone. `pnpm publish` does not use this hook.
 */
function beforePacking({ dependencies = {}, devDependencies, scripts, ...manifest }) {
  const source = (name, version) =>
    name.startsWith('@itemcast/') ? `file:${name.slice(1).replace('/', '-')}-${version}.tgz` : version;
  const entries = Object.entries(dependencies).map(([name, version]) => [name, source(name, version)]);
  return { ...manifest, dependencies: Object.fromEntries(entries) };
}

module.exports = { hooks: { beforePacking } };
