const HTML = `a abbr address area article aside audio b base bdi bdo blockquote body br button canvas caption center cite
  code col colgroup data datalist dd del details dfn dialog div dl dt em embed fieldset figcaption figure font footer form
  h1 h2 h3 h4 h5 h6 head header hgroup hr html i iframe img input ins kbd label legend li link main map mark math menu meta
  meter nav noscript object ol optgroup option output p param picture pre progress q rp rt ruby s samp script search
  section select small source span strong style sub summary sup table tbody td textarea tfoot th thead time title tr
  track u ul var video wbr`;
const SVG = `animate animateMotion animateTransform circle clipPath defs desc ellipse filter foreignObject g image line
  linearGradient marker mask metadata path pattern polygon polyline radialGradient rect set stop svg switch symbol text
  textPath tspan use view`;
const VUE = `component slot template transition Transition transition-group TransitionGroup keep-alive KeepAlive teleport
  Teleport suspense Suspense`;
const NATIVE = new Set(`${HTML} ${SVG} ${VUE}`.split(/\s+/));

/** Whether a tag in a Vue template is the browser's or Vue's own, and so calls no component. */
export const isNativeTag = (name: string): boolean => name === "" || NATIVE.has(name) || /^fe[A-Z]/.test(name);
