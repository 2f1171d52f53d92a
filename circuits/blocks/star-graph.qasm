OPENQASM 3.0;
// metadata: {"classes": ["-1", "1"]}
include "stdgates.inc";
gate rccx _gate_q_0, _gate_q_1, _gate_q_2 {
  h _gate_q_2;
  t _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  tdg _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  t _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  tdg _gate_q_2;
  h _gate_q_2;
}
gate multiplexed_ry _gate_q_0, _gate_q_1, _gate_q_2 {
  ry(-1.1780972450961724) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(-0.39269908169872414) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(0.39269908169872414) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(1.1780972450961724) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
}
gate multiplexed_ry_2 _gate_q_0, _gate_q_1 {
  ry(-0.9553166181245093) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(0.9553166181245093) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate amplitudes_dg _gate_q_0, _gate_q_1, _gate_q_2 {
  multiplexed_ry _gate_q_0, _gate_q_2, _gate_q_1;
  multiplexed_ry_2 _gate_q_0, _gate_q_2;
}
gate uniform_rows_dg _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  amplitudes_dg _gate_q_0, _gate_q_1, _gate_q_2;
}
gate multiplexed_ry_3 _gate_q_0, _gate_q_1 {
  ry(1.0) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(-1.0) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate multiplexed_ry_4 _gate_q_0, _gate_q_1 {
  ry(0.9553166181245093) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(-0.9553166181245093) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate multiplexed_ry_5 _gate_q_0, _gate_q_1, _gate_q_2 {
  ry(1.1780972450961724) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(0.39269908169872414) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(-0.39269908169872414) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(-1.1780972450961724) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
}
gate amplitudes _gate_q_0, _gate_q_1, _gate_q_2 {
  multiplexed_ry_4 _gate_q_0, _gate_q_2;
  multiplexed_ry_5 _gate_q_0, _gate_q_2, _gate_q_1;
}
gate uniform_rows _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  amplitudes _gate_q_0, _gate_q_1, _gate_q_2;
}
gate star_graph _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  x _gate_q_2;
  x _gate_q_0;
  x _gate_q_1;
  rccx _gate_q_0, _gate_q_1, _gate_q_3;
  cx _gate_q_3, _gate_q_2;
  rccx _gate_q_0, _gate_q_1, _gate_q_3;
  x _gate_q_1;
  x _gate_q_0;
  uniform_rows_dg _gate_q_2, _gate_q_0, _gate_q_1, _gate_q_3;
  s _gate_q_2;
  x _gate_q_0;
  x _gate_q_1;
  rccx _gate_q_0, _gate_q_1, _gate_q_3;
  multiplexed_ry_3 _gate_q_3, _gate_q_2;
  rccx _gate_q_0, _gate_q_1, _gate_q_3;
  x _gate_q_1;
  x _gate_q_0;
  sdg _gate_q_2;
  uniform_rows _gate_q_2, _gate_q_0, _gate_q_1, _gate_q_3;
  x _gate_q_0;
  x _gate_q_1;
  rccx _gate_q_0, _gate_q_1, _gate_q_3;
  cx _gate_q_3, _gate_q_2;
  rccx _gate_q_0, _gate_q_1, _gate_q_3;
  x _gate_q_1;
  x _gate_q_0;
  x _gate_q_2;
}
qubit[2] index;
qubit[2] work;
star_graph index[0], index[1], work[0], work[1];
