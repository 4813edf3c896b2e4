// One of these serves all of a browser's background tabs, with one connection between them.
// A browser slows a hidden tab's timers, but neither a worker's timers nor its messages.

const SILENCE_MS = 50_000; // The server sends a heartbeat every twenty seconds.
const tabs = new Map(); // The campaign of each tab that is listening.
let due = {}; // By campaign.
let source, timer, asked;
let failures = 0;

function tell(news) {
  due = news;
  for (const [tab, campaign] of tabs) tab.postMessage(due[campaign] ?? "");
}

const wanted = () => [...new Set(tabs.values())].sort().map((each) => `campaign=${each}`).join("&");

function later(work, milliseconds) {
  clearTimeout(timer);
  timer = setTimeout(work, milliseconds);
}

function disconnect() {
  source?.close();
  clearTimeout(timer);
  asked = "";
}

function connect() {
  disconnect();
  asked = wanted();
  if (!asked) return;
  source = new EventSource(`${self.name}?${asked}`);
  const heard = () => later(connect, SILENCE_MS);
  heard();
  source.addEventListener("heartbeat", heard);
  source.onmessage = ({ data }) => {
    failures = 0;
    heard();
    tell(JSON.parse(data));
  };
  source.onerror = () => {
    source.close();
    later(connect, Math.min(250 * 2 ** failures++, 5000));
  };
  // Signed out, or in none of these campaigns.
  source.addEventListener("end", () => {
    disconnect();
    tell({});
  });
}

// A tab sends its campaign to listen, and nothing to stop.
onconnect = ({ ports: [tab] }) => {
  tab.onmessage = ({ data: campaign }) => {
    if (campaign) tabs.set(tab, campaign);
    else tabs.delete(tab);
    if (wanted() !== asked) {
      due = {};
      connect();
    } else if (campaign in due) tab.postMessage(due[campaign]);
  };
};
