// The page of `gpuprobe kernels`: a row for each kernel, and a column for each image. All kernels
// are filtered and sorted, and only as many are drawn as the reader has scrolled to.

const figures = [ 'bytes', 'registers', 'stack', 'shared', 'spills', 'max_threads' ];
const isFlawed = image => image.state !== 'code';
const kernels = data.files.flatMap(({path, kernels}) => kernels.map(kernel => {
  const text = `${kernel.name} ${kernel.symbol} ${data.files.length > 1 ? path : ''}`;
  return {...kernel, path, text : text.toLowerCase(), isFlawed : kernel.images.some(isFlawed)};
}));
const inOrder = (a, b) => a.localeCompare(b, 'en', {numeric : true});
const entries =
    [...new Set(kernels.flatMap(it => it.images.map(image => image.entry))) ].sort(inOrder);

const figure = element('select', {}, ...figures.map(name => element('option', {}, name)));
const inWords = value => figure.value === 'bytes' ? sizeInWords(value) : String(value);
const imageOf = (kernel, entry) => kernel.images.find(image => image.entry === entry);

// Sizes add up over the images. Of any other figure the worst counts.
function overall(kernel) {
  const values = kernel.images.map(image => image[figure.value]).filter(value => value !== null);
  if (figure.value === 'bytes')
    return values.reduce((sum, value) => sum + value, 0);
  return values.length ? Math[figure.value === 'max_threads' ? 'min' : 'max'](...values) : null;
}

function showKernel(kernel) {
  const row = (tag, cells) =>
      element('tr', {}, ...cells.map(text => element(tag, {}, String(text))));
  const rows = kernel.images.map(
      it =>
          row('td', [ it.entry, it.state ?? 'unknown', ...figures.map(name => it[name] ?? '–') ]));
  const table = element('table', {className : 'figures'},
                        row('th', [ 'image', 'state', ...figures ]), ...rows);
  showDialog(kernel.template, hint(`${kernel.path} ${kernel.object}`), table,
             element('h3', {}, 'Name'), element('pre', {}, kernel.name),
             element('h3', {}, 'Symbol'), element('pre', {}, kernel.symbol));
}

function imageCell(image, largest) {
  if (!image)
    return element('td', {title : 'not built'});
  if (isFlawed(image))
    return element('td', {},
                   element('span', {className : 'bar trouble'}, image.state ?? 'unknown'));
  const value = image[figure.value];
  return element('td', {}, bar(value === null ? '–' : inWords(value), value, largest));
}

const body = element('tbody', {});
const more = element('button', {onclick : () => drawMore()}, 'Show more');
let order = items => items, shown = [], largest = {};

function kernelRow(kernel) {
  const name = element('button', {className : 'name', onclick : () => showKernel(kernel)},
                       kernel.name.replace(/^void /, '').slice(0, 300));
  const all = overall(kernel);
  return element('tr', {}, element('th', {scope : 'row'}, name),
                 element('td', {}, bar(all === null ? '–' : inWords(all), all, largest.overall)),
                 ...entries.map(entry => imageCell(imageOf(kernel, entry), largest.image)));
}

function drawMore() {
  body.append(...shown.slice(body.rows.length, body.rows.length + 100).map(kernelRow));
  more.hidden = body.rows.length === shown.length;
}

function draw() {
  const words = filterWords();
  shown = order(kernels.filter(it => (it.isFlawed || !byId('box').checked) &&
                                     words.every(word => it.text.includes(word))));
  largest = {overall : 0, image : 0};
  for (const kernel of shown) {
    largest.overall = Math.max(largest.overall, overall(kernel));
    largest.image = Math.max(largest.image, ...kernel.images.map(image => image[figure.value]));
  }
  body.replaceChildren();
  drawMore();
  byId('count').value = `${shown.length} of ${kernels.length} kernels`;
}

const head = sortingHead(
    [
      {title : 'kernel', key : kernel => kernel.template + kernel.name, rises : true},
      {title : 'all images', key : overall},
      ...entries.map(title => ({title, key : kernel => imageOf(kernel, title)?.[figure.value]})),
    ],
    1, sort => {
      order = sort;
      draw();
    });
const notes = data.files.flatMap(({path, notes}) => notes.map(note => hint(`${path} ${note}.`)));
main.append(
    hint('Choose a kernel for all its figures, or a heading to sort. A stub only returns, ' +
         'traps, prints or asserts, though another image has real code.'),
    ...notes.slice(0, 20), element('table', {}, head, body), more);
byId('count').before(element('label', {}, 'Show ', figure));
figure.addEventListener('change', draw);
new IntersectionObserver(([ it ]) => it.isIntersecting && drawMore()).observe(more);
setUpFilter('kernels', 'Only stubs and missing kernels', draw);
