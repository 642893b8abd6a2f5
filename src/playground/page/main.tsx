// The playground's page: its entry point and top-level layout.
import { render, type VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Modal } from '../stand-in/model.ts';
import { Chat } from './chat.tsx';
import { send, useConnection } from './connection.ts';
import { Form } from './form.tsx';
import { Header } from './header.tsx';
import { ChannelList, MemberList } from './sidebars.tsx';
import { addressOf, type Tab, TabContext, useAddress } from './tab.ts';

function App(): VNode {
  const { online, demo, shared, view, unread } = useConnection();
  const wanted = useAddress(demo);
  const [line, setLine] = useState('');
  const [modal, setModal] = useState<Modal | null>(null);
  const [drawer, setDrawer] = useState<'channels' | 'members' | null>(null);
  const [keysOn, setKeysOn] = useState(localStorage.getItem('keys') !== 'off');
  const me = demo?.members.find(({ id }) => id === view?.userId);
  const channel = demo?.channels.find(({ id }) => id === view?.channelId);

  useEffect(() => {
    if (online && wanted.me && wanted.channel)
      send({ kind: 'view', userId: wanted.me.id, channelId: wanted.channel.id });
  }, [online, wanted.me?.id, wanted.channel?.id]);

  useEffect(() => {
    if (!me || !channel) return;
    document.title = `${me.name} in ${channel.kind === 'dm' ? 'a DM' : `#${channel.name}`} · Goldhall playground`;
    if (!wanted.messageId || channel.id !== wanted.channel?.id) return;
    const target = document.getElementById(`message-${wanted.messageId}`);
    target?.scrollIntoView({ block: 'center' });
    target?.animate({ background: ['#5865f244', '#5865f244', 'transparent'] }, 2000);
    // Dropped from the address, so that the same link can jump again.
    history.replaceState(null, '', addressOf(channel, me));
  });

  if (!demo || !shared || !view || !me || !channel) return <p class="connecting">Connecting…</p>;

  const tab: Tab = {
    online,
    demo,
    shared,
    me,
    channel,
    async act(action) {
      const result = await send(action);
      if (result.modal) setModal(result.modal);
      return result;
    },
    draft(text) {
      setLine(text);
      document.getElementById('line')?.focus();
    },
  };
  const switchKeys = (on: boolean): void => {
    localStorage.setItem('keys', on ? 'on' : 'off');
    setKeysOn(on);
  };
  const closeDrawer = (): void => setDrawer(null);
  return (
    <TabContext.Provider value={tab}>
      <div class="app" data-drawer={drawer}>
        <ChannelList unread={unread} onPick={closeDrawer} />
        <Header keysOn={keysOn} onKeys={switchKeys} onDrawer={setDrawer} />
        <Chat
          key={`${channel.id} ${me.id}`}
          messages={view.messages}
          commands={view.commands}
          keysOn={keysOn}
          line={line}
          onLine={setLine}
        />
        <MemberList onPick={closeDrawer} />
        {drawer && <button type="button" class="scrim" aria-label="Close the menu" onClick={closeDrawer} />}
      </div>
      {modal && <Form key={modal} modal={modal} onClose={() => setModal(null)} />}
    </TabContext.Provider>
  );
}

render(<App />, document.body);
