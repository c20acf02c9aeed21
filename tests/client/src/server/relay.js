import { once } from 'node:events';
import net from 'node:net';

import { HOST } from './folder.js';

/** The wire between a server and its database, which a test can break. Both ends are on loopback. */
export class Relay {
  /** @type {'whole' | 'cut' | 'silent'} */
  #state = 'whole';
  /** @type {Set<net.Socket>} */
  #sockets = new Set();
  #listener;

  /** @param {number} databasePort */
  static async to(databasePort) {
    const relay = new Relay(databasePort);
    await once(relay.#listener, 'listening');
    return relay;
  }

  /** @param {number} databasePort */
  constructor(databasePort) {
    this.#listener = net.createServer({ noDelay: true }, (caller) => {
      this.#track(caller);
      if (this.#state === 'cut') {
        caller.resetAndDestroy();
      } else if (this.#state === 'whole') {
        const database = this.#track(net.connect({ host: HOST, port: databasePort, noDelay: true }));
        this.#carry(caller, database);
        this.#carry(database, caller);
      }
    }).listen(0, HOST);
  }

  get port() {
    return /** @type {net.AddressInfo} */ (this.#listener.address()).port;
  }

  /** Ends every connection, and each new one at once, as a database that has stopped does. */
  cut() {
    this.#dropAll();
    this.#state = 'cut';
  }

  /** Keeps and accepts connections but carries nothing, as a firewall that drops packets does. */
  silence() {
    this.#state = 'silent';
  }

  /** New connections work. Those that lost bytes are ended. */
  restore() {
    if (this.#state !== 'whole') {
      this.#dropAll();
      this.#state = 'whole';
    }
  }

  async close() {
    this.cut();
    await once(this.#listener.close(), 'close');
  }

  /** @param {net.Socket} socket */
  #track(socket) {
    this.#sockets.add(socket);
    return socket.on('error', () => socket.destroy()).on('close', () => this.#sockets.delete(socket));
  }

  /**
   * @param {net.Socket} from
   * @param {net.Socket} to
   */
  #carry(from, to) {
    from.on('data', (bytes) => this.#state === 'whole' && to.write(bytes));
    from.on('close', () => this.#state === 'whole' && to.end());
  }

  #dropAll() {
    for (const socket of this.#sockets) {
      socket.destroy();
    }
  }
}
