// The live connection. It counts as live only while the server has been heard from lately.
import { key } from "./api.js";
import { redraw } from "./dom.js";

const SILENCE = 5000;
const KEY_REFUSED = 4401;

export function connect(fight, onNews) {
  const link = { state: "connecting", close };
  let socket;
  let heard = 0;

  function open() {
    drop();
    heard = Date.now();
    socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/fights/${fight}/live`);
    socket.onopen = () => socket.send(key());
    socket.onmessage = ({ data }) => {
      heard = Date.now();
      const news = JSON.parse(data);
      if (Object.keys(news).length) onNews(news);
      become("live");
    };
    socket.onclose = ({ code }) => (code === KEY_REFUSED ? (close(), become("refused")) : lose());
  }

  function drop() {
    if (!socket) return;
    socket.onmessage = socket.onclose = socket.onopen = null;
    socket.close();
    socket = null;
  }

  function lose() {
    drop();
    become("connecting");
  }

  function become(state) {
    if (link.state !== state) redraw();
    link.state = state;
  }

  function check() {
    if (Date.now() - heard > SILENCE) lose();
    if (!socket) open();
    else if (socket.readyState === WebSocket.OPEN) socket.send("");
  }

  const timer = setInterval(check, 1000);
  const listening = new AbortController();
  document.addEventListener("visibilitychange", check, { signal: listening.signal });
  addEventListener("online", check, { signal: listening.signal });
  addEventListener("offline", lose, { signal: listening.signal });

  function close() {
    clearInterval(timer);
    listening.abort();
    drop();
  }

  open();
  return link;
}
