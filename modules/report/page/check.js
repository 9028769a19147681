// The page of `gpuprobe check`: a row for each package, and a column for each GPU.

const verdicts = [ 'yes', 'unknown', 'part', 'no' ];
const deviceKey = ({architecture, name}) => `${name} ${architecture}`.trim();

// Two machines may have the same GPU with different drivers, so a repeated one gets a number.
function byDevice(item) {
  const found = new Map();
  for (const device of item.devices) {
    let key = deviceKey(device);
    for (let number = 2; found.has(key); ++number)
      key = `${deviceKey(device)} (${number})`;
    found.set(key, device);
  }
  return found;
}

const packages = data.packages.map(
    item => ({...item, label : `${item.name} ${item.version}`.trim(), on : byDevice(item)}));
const devices = [...new Set(packages.flatMap(item => [...item.on.keys()])) ];
const largest = packages.reduce((most, item) => Math.max(most, item.gpu_bytes), 0);

function showFindings(item, title) {
  const findings = item.findings.length ? item.findings : [ 'There is nothing to report.' ];
  showDialog(title, hint(item.path), ...findings.map(text => element('p', {}, text)));
}

function verdictCell(item, key) {
  const device = item.on.get(key);
  if (!device)
    return element('td', {title : 'not judged'});
  const stubs = device.stubs ? `, ${device.stubs} stub${device.stubs > 1 ? 's' : ''}` : '';
  const word = device.verdict + (device.jit && device.verdict === 'yes' ? ' (JIT)' : '') + stubs;
  const driver = device.driver ? `, with a driver for CUDA ${device.driver}` : '';
  const onclick = () => showFindings(item, `${item.label} on ${key}: ${word}${driver}`);
  const className = device.verdict === 'yes' ? 'yes' : 'trouble';
  return element('td', {}, element('button', {onclick, className}, word));
}

function packageRow(item) {
  const size = sizeInWords(item.gpu_bytes) + (item.too_large ? ', too large' : '');
  return element('tr', {}, element('th', {scope : 'row', title : item.path}, item.label),
                 element('td', {}, bar(size, item.gpu_bytes, largest)),
                 ...devices.map(key => verdictCell(item, key)));
}

function changeInWords({earlier, later, ...lists}) {
  const label = item => item ? `${item.name} ${item.version}`.trim() : 'nothing';
  const news = [ 'lost', 'dropped', 'unknown', 'gained' ].filter(key => lists[key].length);
  const words = news.map(key => `${key} ${lists[key].join(', ')}`).join('; ') || 'the same GPUs';
  return element('p', {}, `From ${label(earlier)} to ${label(later)}: ${words}.`);
}

const body = element('tbody', {});
let order = items => items;

function draw() {
  const words = filterWords();
  const shown = packages.filter(item => words.every(it => item.label.toLowerCase().includes(it)) &&
                                        (!byId('box').checked || item.findings.length));
  body.replaceChildren(...order(shown).map(packageRow));
  byId('count').value = `${shown.length} of ${packages.length} packages`;
}

const rank = device => device && verdicts.indexOf(device.verdict) * 1e9 + (device.stubs ?? 0);
const head = sortingHead(
    [
      {title : 'package', key : item => item.label.toLowerCase(), rises : true},
      {title : 'GPU code', key : item => item.gpu_bytes},
      ...devices.map(title => ({title, key : item => rank(item.on.get(title))})),
    ],
    0, sort => {
      order = sort;
      draw();
    });
const outcome = data.passed ? 'The check passed.' : 'The check failed.';
main.append(hint(packages.length
                     ? `${outcome} Choose a verdict for its reasons, or a heading to sort.`
                     : `${outcome} No GPU code was found.`),
            ...data.changes.map(changeInWords), element('table', {}, head, body));
setUpFilter('packages', 'Only those with findings', draw);
