SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;

CREATE TYPE public.procrastinate_job_event_type AS ENUM (
    'deferred',
    'started',
    'deferred_for_retry',
    'failed',
    'succeeded',
    'cancelled',
    'abort_requested',
    'aborted',
    'scheduled',
    'retried'
);

CREATE TYPE public.procrastinate_job_status AS ENUM (
    'todo',
    'doing',
    'succeeded',
    'failed',
    'cancelled',
    'aborting',
    'aborted'
);

CREATE TYPE public.procrastinate_job_to_defer_v1 AS (
	queue_name character varying,
	task_name character varying,
	priority integer,
	lock text,
	queueing_lock text,
	args jsonb,
	scheduled_at timestamp with time zone
);

CREATE FUNCTION public.procrastinate_cancel_job_v1(job_id bigint, abort boolean, delete_job boolean) RETURNS bigint
    LANGUAGE plpgsql
    AS $$
DECLARE
    _job_id bigint;
BEGIN
    IF delete_job THEN
        DELETE FROM procrastinate_jobs
        WHERE id = job_id AND status = 'todo'
        RETURNING id INTO _job_id;
    END IF;
    IF _job_id IS NULL THEN
        IF abort THEN
            UPDATE procrastinate_jobs
            SET abort_requested = true,
                status = CASE status
                    WHEN 'todo' THEN 'cancelled'::procrastinate_job_status ELSE status
                END
            WHERE id = job_id AND status IN ('todo', 'doing')
            RETURNING id INTO _job_id;
        ELSE
            UPDATE procrastinate_jobs
            SET status = 'cancelled'::procrastinate_job_status
            WHERE id = job_id AND status = 'todo'
            RETURNING id INTO _job_id;
        END IF;
    END IF;
    RETURN _job_id;
END;
$$;

CREATE FUNCTION public.procrastinate_defer_jobs_v1(jobs public.procrastinate_job_to_defer_v1[]) RETURNS bigint[]
    LANGUAGE plpgsql
    AS $$
DECLARE
    job_ids bigint[];
BEGIN
    WITH inserted_jobs AS (
        INSERT INTO procrastinate_jobs (queue_name, task_name, priority, lock, queueing_lock, args, scheduled_at)
        SELECT (job).queue_name,
               (job).task_name,
               (job).priority,
               (job).lock,
               (job).queueing_lock,
               (job).args,
               (job).scheduled_at
        FROM unnest(jobs) AS job
        RETURNING id
    )
    SELECT array_agg(id) FROM inserted_jobs INTO job_ids;

    RETURN job_ids;
END;
$$;

CREATE FUNCTION public.procrastinate_defer_periodic_job_v2(_queue_name character varying, _lock character varying, _queueing_lock character varying, _task_name character varying, _priority integer, _periodic_id character varying, _defer_timestamp bigint, _args jsonb) RETURNS bigint
    LANGUAGE plpgsql
    AS $$
DECLARE
	_job_id bigint;
	_defer_id bigint;
BEGIN
    INSERT
        INTO procrastinate_periodic_defers (task_name, periodic_id, defer_timestamp)
        VALUES (_task_name, _periodic_id, _defer_timestamp)
        ON CONFLICT DO NOTHING
        RETURNING id into _defer_id;

    IF _defer_id IS NULL THEN
        RETURN NULL;
    END IF;

    UPDATE procrastinate_periodic_defers
        SET job_id = (
            SELECT COALESCE((
                SELECT unnest(procrastinate_defer_jobs_v1(
                    ARRAY[
                        ROW(
                            _queue_name,
                            _task_name,
                            _priority,
                            _lock,
                            _queueing_lock,
                            _args,
                            NULL::timestamptz
                        )
                    ]::procrastinate_job_to_defer_v1[]
                ))
            ), NULL)
        )
        WHERE id = _defer_id
        RETURNING job_id INTO _job_id;

    DELETE
        FROM procrastinate_periodic_defers
        USING (
            SELECT id
            FROM procrastinate_periodic_defers
            WHERE procrastinate_periodic_defers.task_name = _task_name
            AND procrastinate_periodic_defers.periodic_id = _periodic_id
            AND procrastinate_periodic_defers.defer_timestamp < _defer_timestamp
            ORDER BY id
            FOR UPDATE
        ) to_delete
        WHERE procrastinate_periodic_defers.id = to_delete.id;

    RETURN _job_id;
END;
$$;

CREATE TABLE public.procrastinate_jobs (
    id bigint NOT NULL,
    queue_name character varying(128) NOT NULL,
    task_name character varying(128) NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    lock text,
    queueing_lock text,
    args jsonb DEFAULT '{}'::jsonb NOT NULL,
    status public.procrastinate_job_status DEFAULT 'todo'::public.procrastinate_job_status NOT NULL,
    scheduled_at timestamp with time zone,
    attempts integer DEFAULT 0 NOT NULL,
    abort_requested boolean DEFAULT false NOT NULL,
    worker_id bigint,
    CONSTRAINT check_not_todo_abort_requested CHECK ((NOT ((status = 'todo'::public.procrastinate_job_status) AND (abort_requested = true))))
);

CREATE FUNCTION public.procrastinate_fetch_job_v2(target_queue_names character varying[], p_worker_id bigint) RETURNS public.procrastinate_jobs
    LANGUAGE plpgsql
    AS $$
DECLARE
	found_jobs procrastinate_jobs;
BEGIN
    WITH candidate AS (
        SELECT jobs.*
            FROM procrastinate_jobs AS jobs
            WHERE
                -- reject the job if its lock has earlier or higher priority jobs
                NOT EXISTS (
                    SELECT 1
                        FROM procrastinate_jobs AS other_jobs
                        WHERE
                            jobs.lock IS NOT NULL
                            AND other_jobs.lock = jobs.lock
                            AND (
                                -- job with same lock is already running
                                other_jobs.status = 'doing'
                                OR
                                -- job with same lock is waiting and has higher priority (or same priority but was queued first)
                                (
                                    other_jobs.status = 'todo'
                                    AND (
                                        other_jobs.priority > jobs.priority
                                        OR (
                                        other_jobs.priority = jobs.priority
                                        AND other_jobs.id < jobs.id
                                        )
                                    )
                                )
                            )
                )
                AND jobs.status = 'todo'
                AND (target_queue_names IS NULL OR jobs.queue_name = ANY( target_queue_names ))
                AND (jobs.scheduled_at IS NULL OR jobs.scheduled_at <= now())
            ORDER BY jobs.priority DESC, jobs.id ASC LIMIT 1
            FOR UPDATE OF jobs SKIP LOCKED
    )
    UPDATE procrastinate_jobs
        SET status = 'doing', worker_id = p_worker_id
        FROM candidate
        WHERE procrastinate_jobs.id = candidate.id
        RETURNING procrastinate_jobs.* INTO found_jobs;

 RETURN found_jobs;
END;
$$;

CREATE FUNCTION public.procrastinate_finish_job_v1(job_id bigint, end_status public.procrastinate_job_status, delete_job boolean) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    _job_id bigint;
BEGIN
    IF end_status NOT IN ('succeeded', 'failed', 'aborted') THEN
        RAISE 'End status should be either "succeeded", "failed" or "aborted" (job id: %)', job_id;
    END IF;
    IF delete_job THEN
        DELETE FROM procrastinate_jobs
        WHERE id = job_id AND status IN ('todo', 'doing')
        RETURNING id INTO _job_id;
    ELSE
        UPDATE procrastinate_jobs
        SET status = end_status,
            abort_requested = false,
            attempts = CASE status
                WHEN 'doing' THEN attempts + 1 ELSE attempts
            END
        WHERE id = job_id AND status IN ('todo', 'doing')
        RETURNING id INTO _job_id;
    END IF;
    IF _job_id IS NULL THEN
        RAISE 'Job was not found or not in "doing" or "todo" status (job id: %)', job_id;
    END IF;
END;
$$;

CREATE FUNCTION public.procrastinate_notify_queue_abort_job_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE
    payload TEXT;
BEGIN
    SELECT json_build_object('type', 'abort_job_requested', 'job_id', NEW.id)::text INTO payload;
	PERFORM pg_notify('procrastinate_queue_v1#' || NEW.queue_name, payload);
	PERFORM pg_notify('procrastinate_any_queue_v1', payload);
	RETURN NEW;
END;
$$;

CREATE FUNCTION public.procrastinate_notify_queue_job_inserted_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE
    payload TEXT;
BEGIN
    SELECT json_build_object('type', 'job_inserted', 'job_id', NEW.id)::text INTO payload;
	PERFORM pg_notify('procrastinate_queue_v1#' || NEW.queue_name, payload);
	PERFORM pg_notify('procrastinate_any_queue_v1', payload);
	RETURN NEW;
END;
$$;

CREATE FUNCTION public.procrastinate_prune_stalled_workers_v1(seconds_since_heartbeat double precision) RETURNS TABLE(worker_id bigint)
    LANGUAGE plpgsql
    AS $$
BEGIN
    RETURN QUERY
    DELETE FROM procrastinate_workers
    WHERE last_heartbeat < NOW() - (seconds_since_heartbeat || 'SECOND')::INTERVAL
    RETURNING procrastinate_workers.id;
END;
$$;

CREATE FUNCTION public.procrastinate_register_worker_v1() RETURNS TABLE(worker_id bigint)
    LANGUAGE plpgsql
    AS $$
BEGIN
    RETURN QUERY
    INSERT INTO procrastinate_workers DEFAULT VALUES
    RETURNING procrastinate_workers.id;
END;
$$;

CREATE FUNCTION public.procrastinate_retry_job_v1(job_id bigint, retry_at timestamp with time zone, new_priority integer, new_queue_name character varying, new_lock character varying) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    _job_id bigint;
    _abort_requested boolean;
BEGIN
    SELECT abort_requested FROM procrastinate_jobs
    WHERE id = job_id AND status = 'doing'
    FOR UPDATE
    INTO _abort_requested;
    IF _abort_requested THEN
        UPDATE procrastinate_jobs
        SET status = 'failed'::procrastinate_job_status
        WHERE id = job_id AND status = 'doing'
        RETURNING id INTO _job_id;
    ELSE
        UPDATE procrastinate_jobs
        SET status = 'todo'::procrastinate_job_status,
            attempts = attempts + 1,
            scheduled_at = retry_at,
            priority = COALESCE(new_priority, priority),
            queue_name = COALESCE(new_queue_name, queue_name),
            lock = COALESCE(new_lock, lock)
        WHERE id = job_id AND status = 'doing'
        RETURNING id INTO _job_id;
    END IF;

    IF _job_id IS NULL THEN
        RAISE 'Job was not found or not in "doing" status (job id: %)', job_id;
    END IF;
END;
$$;

CREATE FUNCTION public.procrastinate_retry_job_v2(job_id bigint, retry_at timestamp with time zone, new_priority integer, new_queue_name character varying, new_lock character varying) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    _job_id bigint;
    _abort_requested boolean;
    _current_status procrastinate_job_status;
BEGIN
    SELECT status, abort_requested FROM procrastinate_jobs
    WHERE id = job_id AND status IN ('doing', 'failed')
    FOR UPDATE
    INTO _current_status, _abort_requested;
    IF _current_status = 'doing' AND _abort_requested THEN
        UPDATE procrastinate_jobs
        SET status = 'failed'::procrastinate_job_status
        WHERE id = job_id AND status = 'doing'
        RETURNING id INTO _job_id;
    ELSE
        UPDATE procrastinate_jobs
        SET status = 'todo'::procrastinate_job_status,
            attempts = attempts + 1,
            scheduled_at = retry_at,
            priority = COALESCE(new_priority, priority),
            queue_name = COALESCE(new_queue_name, queue_name),
            lock = COALESCE(new_lock, lock)
        WHERE id = job_id AND status IN ('doing', 'failed')
        RETURNING id INTO _job_id;
    END IF;

    IF _job_id IS NULL THEN
        RAISE 'Job was not found or has an invalid status to retry (job id: %)', job_id;
    END IF;

END;
$$;

CREATE FUNCTION public.procrastinate_trigger_abort_requested_events_procedure_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO procrastinate_events(job_id, type)
        VALUES (NEW.id, 'abort_requested'::procrastinate_job_event_type);
    RETURN NEW;
END;
$$;

CREATE FUNCTION public.procrastinate_trigger_function_scheduled_events_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO procrastinate_events(job_id, type, at)
        VALUES (NEW.id, 'scheduled'::procrastinate_job_event_type, NEW.scheduled_at);

	RETURN NEW;
END;
$$;

CREATE FUNCTION public.procrastinate_trigger_function_status_events_insert_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO procrastinate_events(job_id, type)
        VALUES (NEW.id, 'deferred'::procrastinate_job_event_type);
	RETURN NEW;
END;
$$;

CREATE FUNCTION public.procrastinate_trigger_function_status_events_update_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    WITH t AS (
        SELECT CASE
            WHEN OLD.status = 'todo'::procrastinate_job_status
                AND NEW.status = 'doing'::procrastinate_job_status
                THEN 'started'::procrastinate_job_event_type
            WHEN OLD.status = 'doing'::procrastinate_job_status
                AND NEW.status = 'todo'::procrastinate_job_status
                THEN 'deferred_for_retry'::procrastinate_job_event_type
            WHEN OLD.status = 'doing'::procrastinate_job_status
                AND NEW.status = 'failed'::procrastinate_job_status
                THEN 'failed'::procrastinate_job_event_type
            WHEN OLD.status = 'doing'::procrastinate_job_status
                AND NEW.status = 'succeeded'::procrastinate_job_status
                THEN 'succeeded'::procrastinate_job_event_type
            WHEN OLD.status = 'todo'::procrastinate_job_status
                AND (
                    NEW.status = 'cancelled'::procrastinate_job_status
                    OR NEW.status = 'failed'::procrastinate_job_status
                    OR NEW.status = 'succeeded'::procrastinate_job_status
                )
                THEN 'cancelled'::procrastinate_job_event_type
            WHEN OLD.status = 'doing'::procrastinate_job_status
                AND NEW.status = 'aborted'::procrastinate_job_status
                THEN 'aborted'::procrastinate_job_event_type
            WHEN OLD.status = 'failed'::procrastinate_job_status
                AND NEW.status = 'todo'::procrastinate_job_status
                THEN 'retried'::procrastinate_job_event_type
            ELSE NULL
        END as event_type
    )
    INSERT INTO procrastinate_events(job_id, type)
        SELECT NEW.id, t.event_type
        FROM t
        WHERE t.event_type IS NOT NULL;
	RETURN NEW;
END;
$$;

CREATE FUNCTION public.procrastinate_unlink_periodic_defers_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE procrastinate_periodic_defers
    SET job_id = NULL
    WHERE job_id = OLD.id;
    RETURN OLD;
END;
$$;

CREATE FUNCTION public.procrastinate_unregister_worker_v1(worker_id bigint) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    DELETE FROM procrastinate_workers
    WHERE id = worker_id;
END;
$$;

CREATE FUNCTION public.procrastinate_update_heartbeat_v1(worker_id bigint) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE procrastinate_workers
    SET last_heartbeat = NOW()
    WHERE id = worker_id;
END;
$$;

CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);

CREATE TABLE public.audit (
    id character varying NOT NULL,
    at double precision NOT NULL,
    event character varying NOT NULL,
    person character varying NOT NULL,
    detail json NOT NULL,
    gate_id character varying NOT NULL,
    asker character varying NOT NULL,
    agent character varying NOT NULL,
    channel character varying NOT NULL,
    task_id character varying NOT NULL,
    action_hash character varying NOT NULL,
    link character varying NOT NULL
);

CREATE TABLE public.audit_action (
    id character varying NOT NULL,
    parts json NOT NULL
);

CREATE TABLE public.gate (
    id character varying NOT NULL,
    thread_id character varying NOT NULL,
    turn_id character varying NOT NULL,
    asker character varying NOT NULL,
    agent character varying NOT NULL,
    task_id character varying NOT NULL,
    fingerprint character varying NOT NULL,
    kind character varying NOT NULL,
    parts json NOT NULL,
    state character varying NOT NULL,
    opened_at double precision NOT NULL,
    check_at double precision NOT NULL,
    reminded boolean NOT NULL,
    votes json NOT NULL,
    verdict character varying,
    decided_by json NOT NULL,
    words json NOT NULL,
    files json NOT NULL,
    remark json NOT NULL
);

CREATE TABLE public.login (
    id character varying NOT NULL,
    sealed character varying NOT NULL,
    refreshing_until double precision NOT NULL
);

CREATE TABLE public.procrastinate_events (
    id bigint NOT NULL,
    job_id bigint NOT NULL,
    type public.procrastinate_job_event_type,
    at timestamp with time zone DEFAULT now()
);

CREATE SEQUENCE public.procrastinate_events_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;

ALTER SEQUENCE public.procrastinate_events_id_seq OWNED BY public.procrastinate_events.id;

CREATE SEQUENCE public.procrastinate_jobs_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;

ALTER SEQUENCE public.procrastinate_jobs_id_seq OWNED BY public.procrastinate_jobs.id;

CREATE TABLE public.procrastinate_periodic_defers (
    id bigint NOT NULL,
    task_name character varying(128) NOT NULL,
    defer_timestamp bigint,
    job_id bigint,
    periodic_id character varying(128) DEFAULT ''::character varying NOT NULL
);

CREATE SEQUENCE public.procrastinate_periodic_defers_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;

ALTER SEQUENCE public.procrastinate_periodic_defers_id_seq OWNED BY public.procrastinate_periodic_defers.id;

CREATE TABLE public.procrastinate_workers (
    id bigint NOT NULL,
    last_heartbeat timestamp with time zone DEFAULT now() NOT NULL
);

ALTER TABLE public.procrastinate_workers ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.procrastinate_workers_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.signal (
    id character varying NOT NULL,
    thread_id character varying NOT NULL,
    kind character varying NOT NULL,
    author character varying NOT NULL,
    target character varying NOT NULL,
    detail json NOT NULL,
    received_at double precision NOT NULL
);

CREATE TABLE public.spend (
    id bigint NOT NULL,
    at double precision NOT NULL,
    entry json NOT NULL
);

CREATE TABLE public.thread (
    id character varying NOT NULL,
    channel character varying NOT NULL,
    ts character varying NOT NULL,
    participants json NOT NULL,
    epoch integer NOT NULL,
    wake_at double precision,
    trusted_until double precision,
    agent character varying,
    context_id character varying,
    muted boolean NOT NULL,
    seen_ts character varying,
    gated json NOT NULL
);

CREATE TABLE public.turn (
    id character varying NOT NULL,
    thread_id character varying NOT NULL,
    ts character varying NOT NULL,
    author character varying NOT NULL,
    addressed boolean NOT NULL,
    event json NOT NULL,
    received_at double precision NOT NULL,
    sent_in_last_minute integer NOT NULL,
    state character varying NOT NULL,
    shows_waiting boolean NOT NULL,
    first_try_at double precision,
    task_id character varying,
    bare_messages json NOT NULL,
    marks json NOT NULL,
    posts json NOT NULL,
    stopped_by character varying,
    notice json NOT NULL,
    outcome character varying,
    ended_at double precision
);

ALTER TABLE ONLY public.procrastinate_events ALTER COLUMN id SET DEFAULT nextval('public.procrastinate_events_id_seq'::regclass);

ALTER TABLE ONLY public.procrastinate_jobs ALTER COLUMN id SET DEFAULT nextval('public.procrastinate_jobs_id_seq'::regclass);

ALTER TABLE ONLY public.procrastinate_periodic_defers ALTER COLUMN id SET DEFAULT nextval('public.procrastinate_periodic_defers_id_seq'::regclass);

INSERT INTO public.alembic_version VALUES ('0001');

INSERT INTO public.audit VALUES ('f7ec062ad2124ea784e22c55a497565a', 1798891741.4526553, 'opened', 'U0ALICE', '"action"', '163fd528a76043cf8560103f920ec58f', 'U0ALICE', 'default', 'C0OPS', 'a52d6142-fc09-43c3-bf6f-51aa8fb65170', '4c1bcad8e75640997b7b5ba33f717db469cc58dad90620beb7dc334c05f20929', 'http://127.0.0.1:39819/archives/C0OPS/p1798891741418827');
INSERT INTO public.audit VALUES ('a0074bace90d49469943e98eae58ce33', 1798891741.501089, 'vote', 'U0BOB', '""', '163fd528a76043cf8560103f920ec58f', 'U0ALICE', 'default', 'C0OPS', 'a52d6142-fc09-43c3-bf6f-51aa8fb65170', '4c1bcad8e75640997b7b5ba33f717db469cc58dad90620beb7dc334c05f20929', 'http://127.0.0.1:39819/archives/C0OPS/p1798891741418827');

INSERT INTO public.audit_action VALUES ('4c1bcad8e75640997b7b5ba33f717db469cc58dad90620beb7dc334c05f20929', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "f65482e3-b4d2-4635-b575-2310001f4167", "tool": "refund_order", "arguments": {"order": 4471}}}]');

INSERT INTO public.gate VALUES ('163fd528a76043cf8560103f920ec58f', 'T0SANDBOX:C0OPS:1798891741.418827', 'C0OPS:1798891741.418827', 'U0ALICE', 'default', 'a52d6142-fc09-43c3-bf6f-51aa8fb65170', 'a3dbd9eb5856757267ace680e6ed3a435d98831dec70a2b9f5cb89a5a587c450', 'action', '[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "f65482e3-b4d2-4635-b575-2310001f4167", "tool": "refund_order", "arguments": {"order": 4471}}}]', 'open', 1798891741.452428, 1798891801.5057297, false, '["U0BOB"]', NULL, '[]', '""', '[]', '""');

INSERT INTO public.login VALUES ('shared', 'gAAAAABrOOjcK_kPLCaXbZdcDoytjl4Iz9KTzY8pYTOelxlVHIu6lPeCYqo2OQiuNicvH9HWw3tW6RHm0lo5uVNR8ryuW2ffs9O_p3WvZ_FjoiG3oGBj5p0y-K4Sq4vOzpJ9XunrY2CnkYia-NBIyhwSEhfFt6bg9SsfSUj6chcP6uIU66DgHVVOoZN5IBjhd1z5OZZUnSoV5EfOmiV5b-_ZAQ__gKo-5NWGBJFLukDoSAHlBrKF49Bb1RWIxfaU7YsldHPCZSuOvRurswTOQERNNHzCGmvqPt6A3rIyVY7HyhO2D3rDnKXIfl_wHazisfiE0Z6afy-cnLbT0VZdOlWfucrZKW_QhgpCOspIxMkMhcOsScNFiqexEhKHSkhs202asuNc6jOj8bt8RoRTjppAca58etYDnpu6YPrySq-n0vfUpfp-e0wWit_7vAKKnTf9zPoucWb6', 0);

INSERT INTO public.procrastinate_events VALUES (9, 6, 'deferred', '2027-01-02 12:09:02.60038+00');

INSERT INTO public.procrastinate_jobs VALUES (6, 'default', 'advance', 0, 'T0SANDBOX:C0GENERAL:1798891741.345650', 'T0SANDBOX:C0GENERAL:1798891741.345650', '{"thread_id": "T0SANDBOX:C0GENERAL:1798891741.345650"}', 'todo', NULL, 0, false, NULL);

INSERT INTO public.spend VALUES (1, 1798891741.3896658, '{"at": 1798891741.3896658, "replica": "b00e1610527c4d5f9cf314c6658a5599", "calls": {"users.info": 1}, "started": 0, "seats": {}, "pauses": {}}');
INSERT INTO public.spend VALUES (2, 1798891741.4050913, '{"at": 1798891741.4050913, "replica": "b00e1610527c4d5f9cf314c6658a5599", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 0, "seats": {}, "pauses": {}}');
INSERT INTO public.spend VALUES (3, 1798891741.4666464, '{"at": 1798891741.4666464, "replica": "b00e1610527c4d5f9cf314c6658a5599", "calls": {"users.info": 1}, "started": 0, "seats": {}, "pauses": {}}');
INSERT INTO public.spend VALUES (4, 1798891741.469728, '{"at": 1798891741.469728, "replica": "b00e1610527c4d5f9cf314c6658a5599", "calls": {"users.info": 1}, "started": 0, "seats": {}, "pauses": {}}');
INSERT INTO public.spend VALUES (5, 1798891741.473121, '{"at": 1798891741.473121, "replica": "b00e1610527c4d5f9cf314c6658a5599", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {}, "pauses": {}}');
INSERT INTO public.spend VALUES (6, 1798891741.496746, '{"at": 1798891741.496746, "replica": "b00e1610527c4d5f9cf314c6658a5599", "calls": {"users.info": 1}, "started": 0, "seats": {}, "pauses": {}}');
INSERT INTO public.spend VALUES (7, 1798891741.5117135, '{"at": 1798891741.5117135, "replica": "b00e1610527c4d5f9cf314c6658a5599", "calls": {"chat.update": 1}, "started": 0, "seats": {}, "pauses": {}}');
INSERT INTO public.spend VALUES (8, 1798891741.5416174, '{"at": 1798891741.5416174, "replica": "b00e1610527c4d5f9cf314c6658a5599", "calls": {"chat.update": 1, "conversations.replies": 1}, "started": 0, "seats": {}, "pauses": {}}');
INSERT INTO public.spend VALUES (9, 1798891742.5428414, '{"at": 1798891742.5428414, "replica": "b00e1610527c4d5f9cf314c6658a5599", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 1, "seats": {"EDIT": 1}, "pauses": {}}');

INSERT INTO public.thread VALUES ('T0SANDBOX:C0GENERAL:1798891741.345650', 'C0GENERAL', '1798891741.345650', '["U0ALICE"]', 2, 1798891801.5325863, 1798891743.548771, 'default', '3316c091-ea85-4289-b7ec-4928b0250b7d', false, '1798891741.345650', '[]');
INSERT INTO public.thread VALUES ('T0SANDBOX:C0OPS:1798891741.418827', 'C0OPS', '1798891741.418827', '["U0ALICE"]', 2, 1798891801.5057297, NULL, 'default', '9e3340fd-e0d0-4af2-8456-5d3d59e3c10a', false, '1798891741.418827', '[]');

INSERT INTO public.turn VALUES ('C0GENERAL:1798891741.345650', 'T0SANDBOX:C0GENERAL:1798891741.345650', '1798891741.345650', 'U0ALICE', true, '{}', 1798891741.347316, 0, 'done', false, 1798891741.3943794, 'f5e43417-3499-412a-975c-ef5c8d8b7fda', '[]', '[]', '{"0.0": {"digest": "6e19585fc4608f9fd515fd250ffd7b04b405095f2ec4898cff54e4785674ef15", "placeholder": false, "channel": "C0GENERAL", "thread_ts": "1798891741.345650", "at": 1798891741.406369, "ts": "1798891741.411002"}}', NULL, '""', 'completed', 1798891741.4141593);
INSERT INTO public.turn VALUES ('C0OPS:1798891741.418827', 'T0SANDBOX:C0OPS:1798891741.418827', '1798891741.418827', 'U0ALICE', true, '{"text": "<@U0BOT> refund"}', 1798891741.4197533, 1, 'parked', false, 1798891741.447895, 'a52d6142-fc09-43c3-bf6f-51aa8fb65170', '[]', '[{}]', '{"163fd528a76043cf8560103f920ec58f.card": {"digest": "6e390b8e9c231a4d2c7d3daa614c3f2e2b078005e5666869f733c37f0a9cbd67", "placeholder": false, "channel": "C0OPS", "thread_ts": "1798891741.418827", "at": 1798891741.4741068, "ts": "1798891741.477243"}}', NULL, '""', NULL, NULL);
INSERT INTO public.turn VALUES ('C0GENERAL:1798891741.517291', 'T0SANDBOX:C0GENERAL:1798891741.345650', '1798891741.517291', 'U0ALICE', false, '{"text": "quick, the one that waited"}', 1798891741.5186253, 2, 'queued', false, 1798891741.5402722, NULL, '[]', '[]', '{"0.0": {"digest": "", "placeholder": true, "channel": "C0GENERAL", "thread_ts": "1798891741.345650", "at": 1798891742.5445595, "ts": "1798891742.547588"}}', NULL, '""', NULL, NULL);

SELECT pg_catalog.setval('public.procrastinate_events_id_seq', 9, true);

SELECT pg_catalog.setval('public.procrastinate_jobs_id_seq', 6, true);

SELECT pg_catalog.setval('public.procrastinate_periodic_defers_id_seq', 1, false);

SELECT pg_catalog.setval('public.procrastinate_workers_id_seq', 1, true);

ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);

ALTER TABLE ONLY public.audit_action
    ADD CONSTRAINT audit_action_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.audit
    ADD CONSTRAINT audit_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.gate
    ADD CONSTRAINT gate_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.login
    ADD CONSTRAINT login_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.procrastinate_events
    ADD CONSTRAINT procrastinate_events_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.procrastinate_jobs
    ADD CONSTRAINT procrastinate_jobs_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.procrastinate_periodic_defers
    ADD CONSTRAINT procrastinate_periodic_defers_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.procrastinate_periodic_defers
    ADD CONSTRAINT procrastinate_periodic_defers_unique UNIQUE (task_name, periodic_id, defer_timestamp);

ALTER TABLE ONLY public.procrastinate_workers
    ADD CONSTRAINT procrastinate_workers_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.signal
    ADD CONSTRAINT signal_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.spend
    ADD CONSTRAINT spend_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.thread
    ADD CONSTRAINT thread_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.turn
    ADD CONSTRAINT turn_pkey PRIMARY KEY (id);

CREATE INDEX idx_procrastinate_jobs_worker_not_null ON public.procrastinate_jobs USING btree (worker_id) WHERE ((worker_id IS NOT NULL) AND (status = 'doing'::public.procrastinate_job_status));

CREATE INDEX idx_procrastinate_workers_last_heartbeat ON public.procrastinate_workers USING btree (last_heartbeat);

CREATE INDEX ix_audit_at ON public.audit USING btree (at);

CREATE INDEX ix_gate_state ON public.gate USING btree (state);

CREATE INDEX ix_gate_turn_id ON public.gate USING btree (turn_id);

CREATE INDEX ix_signal_thread_id ON public.signal USING btree (thread_id);

CREATE INDEX ix_thread_wake_at ON public.thread USING btree (wake_at);

CREATE INDEX ix_turn_author ON public.turn USING btree (author, received_at);

CREATE INDEX ix_turn_ended_at ON public.turn USING btree (ended_at);

CREATE INDEX ix_turn_thread ON public.turn USING btree (thread_id, state);

CREATE INDEX procrastinate_events_job_id_fkey_v1 ON public.procrastinate_events USING btree (job_id);

CREATE INDEX procrastinate_jobs_id_lock_idx_v1 ON public.procrastinate_jobs USING btree (id, lock) WHERE (status = ANY (ARRAY['todo'::public.procrastinate_job_status, 'doing'::public.procrastinate_job_status]));

CREATE UNIQUE INDEX procrastinate_jobs_lock_idx_v1 ON public.procrastinate_jobs USING btree (lock) WHERE (status = 'doing'::public.procrastinate_job_status);

CREATE INDEX procrastinate_jobs_priority_idx_v1 ON public.procrastinate_jobs USING btree (priority DESC, id) WHERE (status = 'todo'::public.procrastinate_job_status);

CREATE INDEX procrastinate_jobs_queue_name_idx_v1 ON public.procrastinate_jobs USING btree (queue_name);

CREATE UNIQUE INDEX procrastinate_jobs_queueing_lock_idx_v1 ON public.procrastinate_jobs USING btree (queueing_lock) WHERE (status = 'todo'::public.procrastinate_job_status);

CREATE INDEX procrastinate_periodic_defers_job_id_fkey_v1 ON public.procrastinate_periodic_defers USING btree (job_id);

CREATE TRIGGER procrastinate_jobs_notify_queue_job_aborted_v1 AFTER UPDATE OF abort_requested ON public.procrastinate_jobs FOR EACH ROW WHEN (((old.abort_requested = false) AND (new.abort_requested = true) AND (new.status = 'doing'::public.procrastinate_job_status))) EXECUTE FUNCTION public.procrastinate_notify_queue_abort_job_v1();

CREATE TRIGGER procrastinate_jobs_notify_queue_job_inserted_v1 AFTER INSERT ON public.procrastinate_jobs FOR EACH ROW WHEN ((new.status = 'todo'::public.procrastinate_job_status)) EXECUTE FUNCTION public.procrastinate_notify_queue_job_inserted_v1();

CREATE TRIGGER procrastinate_trigger_abort_requested_events_v1 AFTER UPDATE OF abort_requested ON public.procrastinate_jobs FOR EACH ROW WHEN ((new.abort_requested = true)) EXECUTE FUNCTION public.procrastinate_trigger_abort_requested_events_procedure_v1();

CREATE TRIGGER procrastinate_trigger_delete_jobs_v1 BEFORE DELETE ON public.procrastinate_jobs FOR EACH ROW EXECUTE FUNCTION public.procrastinate_unlink_periodic_defers_v1();

CREATE TRIGGER procrastinate_trigger_scheduled_events_v1 AFTER INSERT OR UPDATE ON public.procrastinate_jobs FOR EACH ROW WHEN (((new.scheduled_at IS NOT NULL) AND (new.status = 'todo'::public.procrastinate_job_status))) EXECUTE FUNCTION public.procrastinate_trigger_function_scheduled_events_v1();

CREATE TRIGGER procrastinate_trigger_status_events_insert_v1 AFTER INSERT ON public.procrastinate_jobs FOR EACH ROW WHEN ((new.status = 'todo'::public.procrastinate_job_status)) EXECUTE FUNCTION public.procrastinate_trigger_function_status_events_insert_v1();

CREATE TRIGGER procrastinate_trigger_status_events_update_v1 AFTER UPDATE OF status ON public.procrastinate_jobs FOR EACH ROW EXECUTE FUNCTION public.procrastinate_trigger_function_status_events_update_v1();

ALTER TABLE ONLY public.procrastinate_events
    ADD CONSTRAINT procrastinate_events_job_id_fkey FOREIGN KEY (job_id) REFERENCES public.procrastinate_jobs(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.procrastinate_jobs
    ADD CONSTRAINT procrastinate_jobs_worker_id_fkey FOREIGN KEY (worker_id) REFERENCES public.procrastinate_workers(id) ON DELETE SET NULL;

ALTER TABLE ONLY public.procrastinate_periodic_defers
    ADD CONSTRAINT procrastinate_periodic_defers_job_id_fkey FOREIGN KEY (job_id) REFERENCES public.procrastinate_jobs(id);
