import {
  Bookmark,
  Cloud,
  Crosshair,
  Eye,
  Flag,
  Gavel,
  Info,
  MessageSquare,
  Moon,
  Package,
  PlaneLanding,
  PlaneTakeoff,
  RotateCcw,
  Terminal,
  Video,
  Wind,
} from '@lucide/vue';
import type { Component } from 'vue';
import type { LogKind } from '#shared/text/log';

export const LOG_KINDS: Record<LogKind, { icon: Component; colour: string }> = {
  kill: { icon: Crosshair, colour: '#ff8fa3' },
  ruling: { icon: Gavel, colour: '#ffc857' },
  landing: { icon: PlaneLanding, colour: '#8bd97a' },
  'take-off': { icon: PlaneTakeoff, colour: '#6cb8ff' },
  'go-around': { icon: RotateCcw, colour: '#ffa95c' },
  gate: { icon: Flag, colour: '#8bd97a' },
  note: { icon: Bookmark, colour: '#ffc857' },
  chat: { icon: MessageSquare, colour: '#e8edf3' },
  message: { icon: Info, colour: '#8e9bab' },
  camera: { icon: Video, colour: '#c3a6ff' },
  wind: { icon: Wind, colour: '#5fd4c0' },
  visibility: { icon: Eye, colour: '#e6c57a' },
  clouds: { icon: Cloud, colour: '#b8c4d4' },
  light: { icon: Moon, colour: '#8fa2ff' },
  loadout: { icon: Package, colour: '#8e9bab' },
  command: { icon: Terminal, colour: '#8e9bab' },
};
