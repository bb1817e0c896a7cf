//! Looking at channels, and at the bot's conduct.

use tokio::sync::mpsc;

use crate::{
    Activity, ChannelId, ChannelInfo, Command, Counters, LoggedRequest, Message, Sandbox, UserId,
    Violation, model::Channel, world::World,
};

impl Sandbox {
    /// A channel as this user sees it, oldest first. Empty if they cannot, or it is gone.
    pub fn messages(&self, channel: ChannelId, reader: UserId) -> Vec<Message> {
        self.world.read(|world| {
            let channel = world
                .channels
                .get(&channel)
                .filter(|channel| world.can_view(channel, reader));
            let all = channel
                .into_iter()
                .flat_map(|channel| channel.messages.values());
            all.filter(|message| message.is_visible_to(reader))
                .cloned()
                .collect()
        })
    }

    /// The newest message that this user sees and that passes the test.
    pub fn latest(
        &self,
        channel: ChannelId,
        reader: UserId,
        wanted: impl Fn(&Message) -> bool,
    ) -> Option<Message> {
        self.messages(channel, reader).into_iter().rfind(wanted)
    }

    /// The message as it is now, unless it has been deleted.
    pub fn refresh(&self, message: &Message) -> Option<Message> {
        self.world
            .read(|world| world.message(message.channel, message.id).ok().cloned())
    }

    pub fn channel(&self, id: ChannelId) -> Option<ChannelInfo> {
        self.world
            .read(|world| world.channels.get(&id).map(Channel::info))
    }

    /// Every channel, thread and DM that this user can see, oldest first.
    pub fn channels(&self, reader: UserId) -> Vec<ChannelInfo> {
        self.list_channels(|world, channel| world.can_view(channel, reader))
    }

    /// A channel's threads, oldest first.
    pub fn threads(&self, parent: ChannelId) -> Vec<ChannelInfo> {
        self.list_channels(|_, channel| {
            channel
                .thread()
                .is_some_and(|thread| thread.parent == parent)
        })
    }

    fn list_channels(&self, wanted: impl Fn(&World, &Channel) -> bool) -> Vec<ChannelInfo> {
        let mut found: Vec<_> = self.world.read(|world| {
            world
                .channels
                .values()
                .filter(|channel| wanted(world, channel))
                .map(Channel::info)
                .collect()
        });
        found.sort_by_key(|channel| channel.id);
        found
    }

    pub fn user_name(&self, user: UserId) -> Option<String> {
        self.world
            .read(|world| world.users.get(&user).map(|user| user.name.clone()))
    }

    /// The commands that the bot has registered.
    pub fn commands(&self) -> Vec<Command> {
        self.world.read(|world| world.commands.clone())
    }

    /// From now on, every post, edit and deletion of a message of the bot's, in any channel.
    pub fn activity(&self) -> mpsc::UnboundedReceiver<Activity> {
        let (subscriber, activity) = mpsc::unbounded_channel();
        self.world
            .change(|world| world.subscribers.push(subscriber));
        activity
    }

    /// Every violation so far, then every interaction that was left unanswered without excuse.
    pub fn violations(&self) -> Vec<Violation> {
        self.world.read(|world| {
            world
                .journal
                .violations
                .iter()
                .cloned()
                .chain(world.missed_interactions())
                .collect()
        })
    }

    /// Empty in a lean sandbox.
    pub fn requests(&self) -> Vec<LoggedRequest> {
        self.world.read(|world| world.journal.requests.clone())
    }

    pub fn counters(&self) -> Counters {
        self.world.read(|world| world.journal.counters)
    }

    /// False between [`Self::stop_dispatches`] and [`Self::resume_dispatches`].
    pub fn is_dispatching(&self) -> bool {
        self.world.read(|world| !world.gateway.dispatches_stopped)
    }

    /// Whether a REST connection is open, or a delayed request has yet to take effect.
    pub fn has_requests_in_flight(&self) -> bool {
        self.world
            .read(|world| world.faults.delayed > 0 || world.rest_port.has_connections())
    }

    /// How many different shards can receive events just now.
    pub fn live_shards(&self) -> usize {
        self.world.read(|world| world.gateway.live_shards())
    }
}
