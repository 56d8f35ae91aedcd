const MOST_SEND_BACKS = 3;

/** How often an agent has been sent back to work since it last got anywhere. `progress` stands for how far it had got. */
export type SendBacks = { progress: string; times: number };

/** The count with one more. Undefined once sending the agent back is in vain, so that no hook loops for ever. */
export function oneMoreSendBack(earlier: SendBacks | undefined, progress: string): SendBacks | undefined {
  const times = earlier?.progress === progress ? earlier.times + 1 : 1;
  return times > MOST_SEND_BACKS ? undefined : { progress, times };
}
