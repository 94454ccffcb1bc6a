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
import type { LogKind } from '#shared/replay/log';

export const LOG_KINDS: Record<LogKind, { name: string; icon: Component; colour: string }> = {
  kill: { name: 'Kills', icon: Crosshair, colour: '#ff8fa3' },
  ruling: { name: 'Rulings', icon: Gavel, colour: '#ffc857' },
  landing: { name: 'Landings', icon: PlaneLanding, colour: '#8bd97a' },
  'take-off': { name: 'Take-offs', icon: PlaneTakeoff, colour: '#6cb8ff' },
  'go-around': { name: 'Go-arounds', icon: RotateCcw, colour: '#ffa95c' },
  gate: { name: 'Gates', icon: Flag, colour: '#8bd97a' },
  note: { name: 'Notes', icon: Bookmark, colour: '#ffc857' },
  chat: { name: 'Chat', icon: MessageSquare, colour: '#e8edf3' },
  message: { name: 'Messages', icon: Info, colour: '#8e9bab' },
  camera: { name: 'Camera', icon: Video, colour: '#c3a6ff' },
  wind: { name: 'Wind', icon: Wind, colour: '#5fd4c0' },
  visibility: { name: 'Visibility', icon: Eye, colour: '#e6c57a' },
  clouds: { name: 'Cloud', icon: Cloud, colour: '#b8c4d4' },
  light: { name: 'Day and night', icon: Moon, colour: '#8fa2ff' },
  loadout: { name: 'Loadouts', icon: Package, colour: '#8e9bab' },
  command: { name: 'Commands', icon: Terminal, colour: '#8e9bab' },
};
