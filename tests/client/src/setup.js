/** What ./dev built, and the server that it chose. */
import path from 'node:path';

export const setup = {
  java: path.join(required('JAVA_HOME'), 'bin', 'java'),
  pluginJar: required('CINDERDEEP_PLUGIN_JAR'),
  program: required('CINDERDEEP_PROGRAM'),
  serverJar: required('CINDERDEEP_SERVER_JAR'),
  serversFolder: required('CINDERDEEP_SERVERS_FOLDER'),
};

export function mysqlPort() {
  return Number(required('CINDERDEEP_MYSQL_PORT', './dev test --mysql'));
}

export function browser() {
  return required('CINDERDEEP_BROWSER', './dev pictures');
}

/** @param {string} name */
function required(name, command = './dev test or ./dev demo') {
  const value = process.env[name];
  if (!value) {
    throw new Error(`${name} is not set. Start this with ${command}.`);
  }
  return value;
}
