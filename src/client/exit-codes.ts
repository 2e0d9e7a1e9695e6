/** A shell gives these codes to a program that dies of SIGINT, SIGKILL, SIGPIPE and SIGTERM. */
export const [INTERRUPTED, KILLED, UNREAD, TERMINATED] = [130, 137, 141, 143];
