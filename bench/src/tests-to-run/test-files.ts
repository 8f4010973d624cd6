import { basename } from "node:path";

// The product's own idea of a test file is part of what is measured, so it is not asked.
const TEST_NAME = /^tests?_.*\.py$|_tests?\.(py|go)$|[.-](test|spec)\.[cm]?[jt]sx?$|(Tests?|IT)\.java$/;
const SUPPORT = /(^|\/)(_*tests?_*|testing|testdata|testutils?|_*mocks?_*|fixtures|e2e|vendor)\/|conftest\.py$/;

export function isTestFile(path: string): boolean {
  return TEST_NAME.test(basename(path));
}

export function isProductFile(path: string): boolean {
  return !isTestFile(path) && !SUPPORT.test(path);
}
