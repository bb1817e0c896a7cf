-- Rows as the first format wrote them. Never edit these: every later version must play on from them.
-- Names in braces are filled in with the sandbox's ids and time.

INSERT INTO matches (id, revision, rules_version, record, state, server_id, channel_id,
    challenger_id, opponent_id, rematch_of, live_channel, shard_key, is_speed, owes_board, due_at,
    ended_at)
VALUES (101, 20, 1,
    '7 blueberry chance,fleet a3,fleet e1,fleet b3,blockade d4,fleet e2,blockade b4,fleet c3,blockade d3,card storm,die 2,fleet f1,blockade a7',
    '{"terms":{"pace":"8h","rated":true,"swap":true,"thread":false,"computer_level":null},
      "audience":"channel",
      "stage":{"ended":{"at":{now},"winner":"challenger","reason":"resigned","rating":{"changed":[
        {"before":1500,"after":1662,"is_provisional":true},
        {"before":1500,"after":1338,"is_provisional":true}]}}},
      "began":true,"turn":8,"turn_opened_at":{now},"clock":{"waiting":{"edition":8,"since":{now}}},
      "credited_until":{now},"pause":null,
      "seats":[
        {"voids_in_a_row":0,"has_placed":false,"last_turn_at":0,"premove":null,"is_sailing_home":false,"takebacks_asked":0,"quiet":null},
        {"voids_in_a_row":0,"has_placed":false,"last_turn_at":0,"premove":null,"is_sailing_home":false,"takebacks_asked":0,"quiet":null}],
      "swapped_at_step":null,"takeback_asked_by":null,"narrate_from":12,"news":[],
      "outbound":{
        "invitation":{"posted":{"channel":{channel},"message":7},"edition":2,"post_edition":1,"delivered":2},
        "board":{"posted":{"channel":{channel},"message":8},"edition":8,"post_edition":8,"delivered":8},
        "owes_thread":false,"owes_ping":false,"owes_warning":false,"owes_followers":false,
        "text_only":false,"failures":0,"retry_at":0},
      "recent_requests":[5,6]}',
    {server}, {channel}, {ann}, {bob}, NULL, NULL, 0, 0, 0, NULL, {now}
), (102, 9, 1,
    '7 redington plain,fleet d1,fleet a4',
    '{"terms":{"pace":"1d","rated":true,"swap":true,"thread":false,"computer_level":null},
      "audience":"channel","stage":"playing","began":true,"turn":4,"turn_opened_at":{now},
      "clock":{"running":{"started":{now},"deadline":{tomorrow},"warn_at":{tomorrow}}},
      "credited_until":{now},"pause":null,
      "seats":[
        {"voids_in_a_row":0,"has_placed":true,"last_turn_at":{now},"premove":null,"is_sailing_home":false,"takebacks_asked":0,
         "quiet":{"zone":"Europe/Lisbon","from_hour":23,"hours":8}},
        {"voids_in_a_row":0,"has_placed":true,"last_turn_at":{now},"premove":"fleet b4 blockade g7","is_sailing_home":false,"takebacks_asked":0,"quiet":null}],
      "swapped_at_step":1,"takeback_asked_by":null,"narrate_from":1,"news":[{"swapped":"challenger"}],
      "outbound":{
        "invitation":{"posted":{"channel":{channel},"message":9},"edition":2,"post_edition":1,"delivered":2},
        "board":{"posted":{"channel":{channel},"message":10},"edition":4,"post_edition":4,"delivered":4},
        "owes_thread":false,"owes_ping":false,"owes_warning":true,"owes_followers":false,
        "text_only":false,"failures":0,"retry_at":0},
      "recent_requests":[11]}',
    {server}, {channel}, {ann}, {bob}, 101, {channel}, 0, 0, 0, {tomorrow}, NULL
);

INSERT INTO results (player_id, match_id, server_id, rival_id, level, ended_at, won, pool, rated_game, rating)
VALUES ({ann}, 101, {server}, {bob}, 0, {now}, 1, 'slow', 1, 1662.3),
       ({bob}, 101, {server}, {ann}, 0, {now}, 0, 'slow', 1, 1337.7);
INSERT INTO scores (server_id, player_id, wins, losses, streak)
VALUES ({server}, {ann}, 1, 0, 1), ({server}, {bob}, 0, 1, -1);
INSERT INTO tallies (server_id, player_id, rival_id, level, wins, losses)
VALUES ({server}, {ann}, {bob}, 0, 1, 0), ({server}, {bob}, {ann}, 0, 0, 1);
INSERT INTO ratings (server_id, player_id, pool, rating, deviation, volatility, games)
VALUES ({server}, {ann}, 'slow', 1662.3, 290.3, 0.06, 1), ({server}, {bob}, 'slow', 1337.7, 290.3, 0.06, 1);
INSERT INTO players (id, settings)
VALUES ({ann}, '{"alerts":"dm","quiet":{"zone":"Europe/Lisbon","from_hour":23,"hours":8},"refuses_challenges":false,"knows_about_blank_replies":true}');
INSERT INTO blocks (player_id, blocked_id) VALUES ({ann}, {spectator});
INSERT INTO spectators (match_id, player_id, follows, prediction) VALUES (102, {spectator}, 1, 0);
INSERT INTO servers (id, settings, removed_at)
VALUES ({server}, '{"channels":[{channel}],"default_pace":"8h","threads":false}', NULL);
