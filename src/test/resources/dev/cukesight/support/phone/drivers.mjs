// Prints what a driver takes, from its own method maps. Run it in a folder that has had
// "npm i appium appium-uiautomator2-driver appium-xcuitest-driver": node drivers.mjs uiautomator2
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

const name = process.argv[2];
const folder = `node_modules/appium-${name}-driver`;
const read = (file) => readFileSync(`${folder}/${file}`, 'utf8');
const load = (file) => import(pathToFileURL(resolve(file)));
const found = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

const { version, appium } = JSON.parse(read('package.json'));
const Driver = (await load(`${folder}/build/lib/index.js`))[appium.mainClass];
const { METHOD_MAP } = await load('node_modules/appium/driver.js');
const driver = new Driver({});

const takes = ({ required = [], optional = [] } = {}) => [
  ...(required.some(Array.isArray) ? required.flat().map((word) => `${word}?`) : required),
  ...optional.map((word) => `${word}?`),
];
const lines = new Map();
const add = (key, words) => lines.set(key, [key, ...words].join(' '));

// XCUITest hands WebDriverAgent the routes that it does not answer itself.
const agent = 'node_modules/appium-webdriveragent/WebDriverAgentLib';
const agents =
  name === 'xcuitest'
    ? readdirSync(`${folder}/${agent}/Commands`).map((file) => read(`${agent}/Commands/${file}`))
    : [];
const isHandedOn = (method, path) =>
  agents.some((code) => code.includes(`${method}:@"${path.replace('/session/:sessionId', '')}"`)) &&
  !driver.getProxyAvoidList().some(([verb, pattern]) => verb === method && pattern.test(path));

for (const map of [METHOD_MAP, Driver.newMethodMap]) {
  for (const [path, methods] of Object.entries(map)) {
    for (const [method, { command, payloadParams }] of Object.entries(methods)) {
      if (typeof driver[command] === 'function' || isHandedOn(method, path)) {
        add(`${method} ${path.replace(/:\w+/g, '*')}`, takes(payloadParams));
      }
    }
  }
}
for (const [script, { params }] of Object.entries(Driver.executeMethodMap)) {
  add(script, takes(params));
}
for (const [capability, rule] of Object.entries(driver._desiredCapConstraints)) {
  const type = ['String', 'Number', 'Boolean'].find((word) => rule[`is${word}`]);
  add(`capability ${capability}`, type ? [type.toLowerCase()] : []);
}
// Settings belong to the driver or to the server on the phone. UiAutomator2's comes without its source.
const settings =
  name === 'xcuitest'
    ? found(read(`${agent}/Utilities/FBSettings.m`), /FB_SETTING_\w+ = @"(\w+)"/g)
    : found(read('README.md').split(/^## Settings API/m)[1].split(/^## /m)[0], /^(\w+) \| \w+/gm);
settings.push(...Object.keys(driver.settings.getSettings()));
settings.filter((setting) => /^[a-z]/.test(setting)).forEach((one) => add(`setting ${one}`, []));

console.log(`# appium-${name}-driver ${version}, as drivers.mjs prints it. "?" marks what is optional.`);
console.log([...lines.values()].sort().join('\n'));
