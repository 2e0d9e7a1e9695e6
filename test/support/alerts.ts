import { afterEach, expect } from "vitest";
import { until } from "../../src/system/time.ts";
import { useCourse } from "./course.ts";
import { posted } from "./drills.ts";

export const EVERYONE = ["group-a", "group-b", "grupo-c", "staff"];

/** A course whose control plane elects leaders and notices silent nodes, some three times as fast as a real one. */
export function useWatchedCourse(plan = {}) {
  const timing = { faultAfter: "12s", recoveryAfter: "3s", nodeLost: "1s", ...plan.timing };
  const course = useCourse({ pace: { nodeLease: 12, leaderLease: 6 }, ...plan, timing });
  const { box } = course;
  const channelOf = ({ channel }) => box.discord.guild.channel(channel).name;
  const channels = (icon) => posted(box, icon).map(channelOf).toSorted();

  afterEach(async () => {
    box.discord.faultFor = () => undefined;
    for (const name of ["sim-gpu-1", "sim-gpu-2"]) course.kubelet.turn(name, { on: true, plugin: true });
    await course.reset();
    box.discord.guild.messages.length = 0;
  });
  return Object.assign(course, {
    channels,
    /** Waits for as many such messages as there are `expected` channels, and checks that they are in just those. */
    heard: async (icon, expected) => {
      await until(`${icon} in ${expected.join()}`, () => channels(icon).length >= expected.length, { timeout: 60_000 });
      expect(channels(icon)).toEqual(expected);
    },
    alertIn: (channel, icon = "🔴") =>
      course.text(posted(box, icon).findLast((message) => channelOf(message) === channel)),
  });
}
