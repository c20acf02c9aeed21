/** What ./dev built, and the server that it chose. */
import path from 'node:path';

export const setup = {
  java: path.join(required('JAVA_HOME'), 'bin', 'java'),
  pluginJar: required('CINDERDEEP_PLUGIN_JAR'),
  program: required('CINDERDEEP_PROGRAM'),
  serverJar: required('CINDERDEEP_SERVER_JAR'),
  serversFolder: required('CINDERDEEP_SERVERS_FOLDER'),
};

/** @param {string} name */
function required(name) {
  const value = process.env[name];
  if (!value) {
    throw new Error(`${name} is not set. Start this with ./dev test or ./dev demo.`);
  }
  return value;
}
