/** Which commands are held down, and by what: a key's code or a pointer's id. */
export interface PressedCommands {
  press(source: string | number, command: string, repeat?: boolean): void;
  release(source: string | number): void;
  releaseKeys(): void;
  releaseAll(): void;
}

export function createPressedCommands(
  onPress: (command: string, repeat: boolean) => void,
  onHold: (commands: string[]) => void,
): PressedCommands {
  const pressed = new Map<string | number, string>();
  const releaseWhere = (matches: (source: string | number) => boolean): void => {
    const released = [...pressed.keys()].filter(matches);
    released.forEach((source) => pressed.delete(source));
    if (released.length) onHold([...pressed.values()]);
  };
  return {
    press(source, command, repeat = false): void {
      onPress(command, repeat);
      if (pressed.get(source) === command) return;
      pressed.set(source, command);
      onHold([...pressed.values()]);
    },
    release: (released) => releaseWhere((source) => source === released),
    releaseKeys: () => releaseWhere((source) => typeof source === 'string'),
    releaseAll: () => releaseWhere(() => true),
  };
}
