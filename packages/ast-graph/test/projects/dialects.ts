export const dialectsProject = {
  "gpu/kernels.cuh": `__device__ __forceinline__ float scale(float x) { return x; }
__global__ void __launch_bounds__(256) step(float* data) {
  __shared__ float tile[8];
  scale(data[0]); // => scale
}
`,
  "gpu/main.cu": `#include "kernels.cuh"
#include "table.inc"
int main() {
  step<<<dim3(1), 256>>>(nullptr); // => step
  lookup(); // => lookup
}
`,
  "gpu/table.inc": "static int lookup() { return 0; }\n",
  "blink/blink.ino": "void setup() {\n  flash(); // => flash@1\n}\n",
  "blink/led.ino": "void flash() {}\n",
  "other/other.ino": "\nvoid flash() {}\n",
  "math/math.cppm": `module;
#include <cmath>
export module math;
export import :shapes;
export int twice(int x);
export {
  int thrice(int x) { return x; }
}
`,
  "math/shapes.ixx": "export module math:shapes;\nexport struct Box { int area() { return 0; } };\n",
  "math/math.C": "module math;\nint twice(int x) {\n  return thrice(x); // => thrice\n}\n",
  "math/use.cpp": `import std;
import math;
int use(Box box) {
  return twice(box.area()); // => twice Box::area
}
`,
  "pyproject.toml": '[tool.pytest.ini_options]\npythonpath = [\n  "service/code", # the product\n]\n',
  "service/code/billing.py": "def charge(): ...\n",
  "tools/shared/report.py": "def render(): ...\n",
  "tools/plugins/loader.py": "def load(): ...\n",
  "checks/conftest.py": `import sys
from pathlib import Path
ROOT = Path(__file__).resolve().parents[1]
sys.path.append(str(ROOT / "tools" / "plugins"))
`,
  "checks/unit/check_all.py": `import billing, loader, report
billing.charge()  # => service.code.billing.charge
loader.load()  # => tools.plugins.loader.load
report.render()
`,
  "scripts/run.py": `import importlib, os, sys
sys.path.insert(0, os.path.join(os.path.dirname(os.path.abspath(__file__)), "..", "tools/shared"))
from report import render
render()  # => tools.shared.report.render
importlib.import_module("tools.plugins.loader").load()  # => tools.plugins.loader.load
`,
};
