// The page of the feature report: a row for each feature, and a column for each architecture.

// By the start of a feature's name. The first that matches counts.
const topics = [
  [ 'Matrix instructions', /^(mma|mfma|wmma|wgmma|tcgen05|(ld|st|mov)matrix)/],
  [ 'Number formats and arithmetic', /^(b?f16|fp[48]|cvt_|dot\d|fma_|int128|tanh)/],
  [ 'Memory and copies', /^(cp_async|tma|tensormap|ldg|load_|cache_|global_|malloc|grid_constant)/],
  [ 'Atomics', /^(atomic_|cuda_atomic|multimem)/],
  [ 'Warps', /^(ballot|shfl|(match|reduce|elect)_sync|syncwarp|dpp|permlane|wave\d|setmaxnreg)/],
  [ 'Blocks and grids', /^(cluster|cooperative|grid_|mbarrier|cuda_barrier|nanosleep|dynamic_)/],
  [ 'Language and libraries', /^(nop|assert|assume|printf|trap|cub|thrust|cuda_std(_f16)?)$/],
  [ 'Host API', /^api_/],
  [ 'Other features', /^/],
];
const rows = [];

function block(heading, text) {
  return text ? [ element('h3', {}, heading), element('pre', {}, text) ] : [];
}

// The clipboard is not there for every page, and a selection can always be copied.
function copyButton(pre) {
  const onclick = () => {
    getSelection().selectAllChildren(pre);
    navigator.clipboard?.writeText(pre.textContent).catch(() => {});
  };
  return element('button', {onclick}, 'Copy the command');
}

function showDetails(title, summary, {reason, command}) {
  const parts = [...block('Reason', reason), ...block('Command', command) ];
  if (command)
    parts.push(copyButton(parts.at(-1)));
  showDialog(title, hint(summary), ...parts);
}

function cell(subject, summary, word, details) {
  const title = `${subject}: ${word}`;
  const onclick = () => showDetails(title, summary, details);
  const button = element('button', {onclick, tabIndex : -1}, word);
  button.setAttribute('aria-label', title);
  if ([ 'yes', 'right' ].includes(word))
    button.className = 'yes';
  else if (!['no', 'not tried', 'no image'].includes(word))
    button.className = 'trouble';
  return element('td', {}, button);
}

function answerCell({name, summary, architectures}, column) {
  const item = architectures[column];
  if (!item)
    return element('td', {title : 'not asked'});
  return cell(`${name} on ${column}`, summary, item.answer.replace('fault', 'unknown'), item);
}

function runCell({name, summary, run}) {
  if (!run)
    return element('td', {title : 'not asked'});
  return cell(`the run of ${name}`, summary, run.outcome.replace('_', ' '), run);
}

function featureRow(feature, columns, hasRuns, heading) {
  const cells = columns.map(column => answerCell(feature, column));
  if (hasRuns)
    cells.push(runCell(feature));
  const row = element('tr', {}, element('th', {scope : 'row'}, feature.name), ...cells,
                      element('td', {className : 'quiet'}, feature.summary));
  const answers = new Set(Object.values(feature.architectures).map(item => item.answer));
  const meaning = feature.summary.toLowerCase().split(/[\s(]+/);
  const differs = answers.size > 1 || row.querySelector('.trouble') !== null;
  rows.push({row, heading, differs, name : feature.name.toLowerCase(), meaning});
  return row;
}

function rowsByTopic(features, columns, hasRuns) {
  const topicOf = ({name}) => topics.find(([, start ]) => start.test(name));
  return topics.flatMap(topic => {
    const title = element('td', {colSpan : columns.length + 2}, element('h3', {}, topic[0]));
    const heading = element('tr', {}, title);
    const own = features.filter(feature => topicOf(feature) === topic);
    return own.length ? [ heading, ...own.map(it => featureRow(it, columns, hasRuns, heading)) ]
                      : [];
  });
}

function matrix({features, columns}) {
  const hasRuns = features.some(feature => feature.run);
  const headings = [ 'feature', ...columns, ...(hasRuns ? [ 'run' ] : []), 'meaning' ];
  const head = element('tr', {}, ...headings.map(text => element('th', {scope : 'col'}, text)));
  const body = element('tbody', {}, ...rowsByTopic(features, columns, hasRuns));
  body.addEventListener('keydown', moveFocus);
  body.addEventListener('focusin', event => makeTabStop(body, event.target));
  return element('table', {}, element('thead', {}, head), body);
}

// A table is one stop for the Tab key, and the arrow keys move within it.
function makeTabStop(body, button) {
  body.querySelector('[tabindex="0"]')?.setAttribute('tabindex', -1);
  button?.setAttribute('tabindex', 0);
}

function moveFocus(event) {
  const step = {ArrowLeft : -1, ArrowRight : 1, ArrowUp : -1, ArrowDown : 1}[event.key];
  if (!step)
    return;
  const place = event.target.parentElement;
  const column = `tr:not([hidden]) > :nth-child(${place.cellIndex + 1}) > button`;
  const line = /Up|Down/.test(event.key) ? [...event.currentTarget.querySelectorAll(column) ]
                                         : [...place.parentElement.querySelectorAll('button') ];
  line[line.indexOf(event.target) + step]?.focus();
  event.preventDefault();
}

function facts(pairs) {
  const items = pairs.filter(([, value ]) => value).flatMap(([ name, value ]) => {
    return [ element('dt', {}, name), element('dd', {}, value) ];
  });
  return element('dl', {}, ...items);
}

function toolchainSection(section) {
  const devices = (section.devices ?? []).map(each => `${each.name} (${each.architecture})`);
  const summary = facts([
    [ 'Compiler', section.compiler ],
    [ 'Host compiler', `${section.host_id} ${section.host_version}`.trim() ],
    [ 'Configuration', section.configuration ],
    [ 'Selected', `${section.architectures.join(' ')}, from ${section.origin}` ],
    [ 'Asserts', section.asserts_active ? 'active' : 'off (NDEBUG)' ],
    [ 'Devices', devices.join(', ') || section.no_device_reason ],
    [ 'Driver', section.driver ],
  ]);
  const heading = element('h2', {}, `${section.toolchain} ${section.version}`);
  return element('section', {}, heading, summary, section.features.length ? matrix(section) : '');
}

function otherChecks({flags, rejects, not_found}) {
  const verdict = (holds, reason) => holds ? 'yes' : `no: ${reason}`;
  const pairs = [
    ...flags.map(it => [`${it.toolchain} flag ${it.flag}`, verdict(it.accepted, it.reason)]),
    ...rejects.map(it => [`${it.toolchain} rejects ${it.file}`, verdict(it.holds, it.reason)]),
    ...not_found.map(it => [`${it.toolchain} found`, verdict(false, it.reason)]),
  ];
  const heading = element('h2', {}, 'Other checks');
  return pairs.length ? element('section', {}, heading, facts(pairs)) : '';
}

function applyFilter() {
  const words = filterWords();
  const matching =
      rows.filter(({name, meaning}) => words.every(it => name.includes(it) ||
                                                         meaning.some(one => one.startsWith(it))));
  const shown = matching.filter(({differs}) => differs || !byId('box').checked);
  rows.forEach(({row, heading}) => row.hidden = heading.hidden = true);
  shown.forEach(({row, heading}) => row.hidden = heading.hidden = false);
  const alike = matching.length - shown.length;
  byId('count').value = `${shown.length} of ${rows.length} rows` +
                        (alike ? `; ${alike} more are the same everywhere` : '');
  for (const body of document.querySelectorAll('tbody'))
    makeTabStop(body, body.querySelector('tr:not([hidden]) button'));
}

main.append(hint('Choose an answer for its reason and command. Arrow keys move, and Enter opens.'),
            ...data.toolchains.map(toolchainSection), otherChecks(data));
// With one architecture nothing differs, and the page would open empty.
byId('box').checked =
    rows.some(({differs}) => differs) && data.toolchains.every(it => it.columns.length !== 1);
setUpFilter('features', 'Only rows that differ', applyFilter);
